<?xml version="1.0"?>
<!-- Gates come down across the whole field. Each has one opening, at its lowest point. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>9999</times><action>
      <fire>
        <direction type="absolute">90</direction>
        <speed>-3 + 6 * $rand</speed>
        <bulletRef label="amber-orb:latch"/>
      </fire>
      <wait>110 - 40 * $rank</wait>
    </action></repeat>
  </action>

  <action label="top-aimed">
    <wait>130</wait>
    <repeat><times>9999</times><action>
      <fire>
        <direction type="aim">-(2 + 8 * $rank) * (30 - 16 * $rank) / 2</direction>
        <speed>1.9 + 0.6 * $rank</speed>
        <bullet label="cyan-ball"/>
      </fire>
      <repeat><times>2 + 8 * $rank</times><action>
        <fire>
          <direction type="sequence">30 - 16 * $rank</direction>
          <speed>1.9 + 0.6 * $rank</speed>
          <bullet label="cyan-ball"/>
        </fire>
      </action></repeat>
      <wait>140 - 85 * $rank</wait>
    </action></repeat>
  </action>

  <bullet label="amber-orb:latch"><action>
    <wait>30</wait>
    <fire>
      <direction type="absolute">90</direction>
      <speed>52 - 26 * $rank</speed>
      <bulletRef label="amber-dot:mason"/>
    </fire>
    <fire>
      <direction type="absolute">270</direction>
      <speed>52 - 26 * $rank</speed>
      <bulletRef label="amber-dot:mason"/>
    </fire>
    <vanish/>
  </action></bullet>

  <bullet label="amber-dot:mason"><action>
    <changeSpeed><speed>9</speed><term>1</term></changeSpeed>
    <wait>1</wait>
    <repeat><times>45</times><action>
      <fire>
        <direction type="absolute">180</direction>
        <speed>1.5 + 0.5 * $rank</speed>
        <bullet label="amber-tile"/>
      </fire>
      <wait>1</wait>
    </action></repeat>
    <vanish/>
  </action></bullet>
</bulletml>
