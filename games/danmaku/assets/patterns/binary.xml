<?xml version="1.0"?>
<!-- Two suns circle each other. The light that they shed folds into turning petals. -->
<bulletml type="vertical">
  <action label="top">
    <fire>
      <direction type="absolute">90</direction>
      <speed>2.4</speed>
      <bulletRef label="rose-orb:twin"/>
    </fire>
    <fire>
      <direction type="absolute">270</direction>
      <speed>2.4</speed>
      <bulletRef label="blue-orb:twin"/>
    </fire>
    <wait>99999</wait>
  </action>

  <action label="top-aimed">
    <wait>150</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="aim">0</direction><speed>1.3</speed><bullet label="amber-ball"/></fire>
      <repeat><times>11 + 16 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (12 + 16 * $rank)</direction>
          <speed>1.3</speed>
          <bullet label="amber-ball"/>
        </fire>
      </action></repeat>
      <wait>150 - 80 * $rank</wait>
    </action></repeat>
  </action>

  <bullet label="rose-orb:twin"><action>
    <wait>30</wait>
    <changeDirection><direction type="relative">90</direction><term>1</term></changeDirection>
    <wait>1</wait>
    <changeDirection><direction type="sequence">2</direction><term>99999</term></changeDirection>
    <repeat><times>9999</times><action>
      <fire>
        <direction type="relative">20</direction>
        <speed>0.2</speed>
        <bulletRef label="rose-needle:flare"/>
      </fire>
      <repeat><times>3 + 4 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (4 + 4 * $rank)</direction>
          <speed>0.2</speed>
          <bulletRef label="rose-needle:flare"/>
        </fire>
      </action></repeat>
      <wait>7 - 3 * $rank</wait>
    </action></repeat>
  </action></bullet>

  <bullet label="rose-needle:flare"><action>
    <wait>25</wait>
    <changeSpeed><speed>1.8 + 0.6 * $rank</speed><term>60</term></changeSpeed>
  </action></bullet>

  <bullet label="blue-orb:twin"><action>
    <wait>30</wait>
    <changeDirection><direction type="relative">90</direction><term>1</term></changeDirection>
    <wait>1</wait>
    <changeDirection><direction type="sequence">2</direction><term>99999</term></changeDirection>
    <repeat><times>9999</times><action>
      <fire>
        <direction type="relative">20</direction>
        <speed>0.2</speed>
        <bulletRef label="blue-needle:flare"/>
      </fire>
      <repeat><times>3 + 4 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (4 + 4 * $rank)</direction>
          <speed>0.2</speed>
          <bulletRef label="blue-needle:flare"/>
        </fire>
      </action></repeat>
      <wait>7 - 3 * $rank</wait>
    </action></repeat>
  </action></bullet>

  <bullet label="blue-needle:flare"><action>
    <wait>25</wait>
    <changeSpeed><speed>1.8 + 0.6 * $rank</speed><term>60</term></changeSpeed>
  </action></bullet>
</bulletml>
