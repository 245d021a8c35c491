<?xml version="1.0"?>
<!-- Two currents curl against each other and weave a net of diamonds. -->
<bulletml type="vertical">
  <action label="top-clockwise">
    <repeat><times>9999</times><action>
      <repeat><times>3 + 4 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (10 + 12 * $rank) + 2</direction>
          <speed>1.8 + 0.4 * $rank</speed>
          <bulletRef label="cyan-needle:clockwise"/>
        </fire>
        <repeat><times>9 + 12 * $rank</times><action>
          <fire>
            <direction type="sequence">360 / (10 + 12 * $rank)</direction>
            <speed>1.8 + 0.4 * $rank</speed>
            <bulletRef label="cyan-needle:clockwise"/>
          </fire>
        </action></repeat>
        <wait>9</wait>
      </action></repeat>
      <wait>50 - 24 * $rank</wait>
    </action></repeat>
  </action>

  <action label="top-anticlockwise">
    <repeat><times>9999</times><action>
      <repeat><times>3 + 4 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (10 + 12 * $rank) - 2</direction>
          <speed>1.8 + 0.4 * $rank</speed>
          <bulletRef label="blue-needle:anticlockwise"/>
        </fire>
        <repeat><times>9 + 12 * $rank</times><action>
          <fire>
            <direction type="sequence">360 / (10 + 12 * $rank)</direction>
            <speed>1.8 + 0.4 * $rank</speed>
            <bulletRef label="blue-needle:anticlockwise"/>
          </fire>
        </action></repeat>
        <wait>9</wait>
      </action></repeat>
      <wait>50 - 24 * $rank</wait>
    </action></repeat>
  </action>

  <action label="top-aimed">
    <wait>120</wait>
    <repeat><times>9999</times><action>
      <fire>
        <direction type="aim">-2 * 30 / 2</direction>
        <speed>1.7 + 0.7 * $rank</speed>
        <bullet label="rose-orb"/>
      </fire>
      <repeat><times>2</times><action>
        <fire>
          <direction type="sequence">30</direction>
          <speed>1.7 + 0.7 * $rank</speed>
          <bullet label="rose-orb"/>
        </fire>
      </action></repeat>
      <wait>170 - 60 * $rank</wait>
    </action></repeat>
  </action>

  <bullet label="cyan-needle:clockwise"><action>
    <changeDirection><direction type="relative">65</direction><term>110</term></changeDirection>
  </action></bullet>

  <bullet label="blue-needle:anticlockwise"><action>
    <changeDirection><direction type="relative">-65</direction><term>110</term></changeDirection>
  </action></bullet>
</bulletml>
