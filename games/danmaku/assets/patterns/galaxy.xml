<?xml version="1.0"?>
<!-- Each star leaves at the golden angle from the last, so arms appear that were never fired.
     Giants and then a jet join in. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>9999</times><action>
      <repeat><times>24</times><action>
        <repeat><times>3 + 12 * $rank</times><action>
          <fire>
            <direction type="sequence">137.508</direction>
            <speed>3.2</speed>
            <bulletRef label="violet-dot:star"/>
          </fire>
        </action></repeat>
        <wait>4</wait>
      </action></repeat>
      <repeat><times>24</times><action>
        <repeat><times>3 + 12 * $rank</times><action>
          <fire>
            <direction type="sequence">137.508</direction>
            <speed>3.2</speed>
            <bulletRef label="blue-dot:star"/>
          </fire>
        </action></repeat>
        <wait>4</wait>
      </action></repeat>
      <repeat><times>24</times><action>
        <repeat><times>3 + 12 * $rank</times><action>
          <fire>
            <direction type="sequence">137.508</direction>
            <speed>3.2</speed>
            <bulletRef label="cyan-dot:star"/>
          </fire>
        </action></repeat>
        <wait>4</wait>
      </action></repeat>
    </action></repeat>
  </action>

  <action label="top-giants">
    <wait>300</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="aim">0</direction><speed>1.9</speed><bullet label="rose-orb"/></fire>
      <repeat><times>7 + 8 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (8 + 8 * $rank)</direction>
          <speed>1.9</speed>
          <bullet label="rose-orb"/>
        </fire>
      </action></repeat>
      <wait>190 - 60 * $rank</wait>
    </action></repeat>
  </action>

  <action label="top-jet">
    <wait>840</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="aim">0</direction><speed>2</speed><bullet label="amber-needle"/></fire>
      <repeat><times>3 + 4 * $rank</times><action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">0.2</speed>
          <bullet label="amber-needle"/>
        </fire>
      </action></repeat>
      <wait>190 - 60 * $rank</wait>
    </action></repeat>
  </action>

  <bullet label="violet-dot:star"><action>
    <changeSpeed><speed>1.25 + 0.15 * $rank</speed><term>50</term></changeSpeed>
  </action></bullet>

  <bullet label="blue-dot:star"><action>
    <changeSpeed><speed>1.25 + 0.15 * $rank</speed><term>50</term></changeSpeed>
  </action></bullet>

  <bullet label="cyan-dot:star"><action>
    <changeSpeed><speed>1.25 + 0.15 * $rank</speed><term>50</term></changeSpeed>
  </action></bullet>
</bulletml>
