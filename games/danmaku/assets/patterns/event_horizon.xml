<?xml version="1.0"?>
<!-- Stars take turns to sweep round the edge of the field, and all that they shed falls
     inward. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>9999</times><action>
      <fire>
        <direction type="absolute">90</direction>
        <speed>6</speed>
        <bulletRef label="violet-orb:rim"/>
      </fire>
      <fire>
        <direction type="absolute">270</direction>
        <speed>6</speed>
        <bulletRef label="violet-orb:rim"/>
      </fire>
      <wait>130</wait>
    </action></repeat>
  </action>

  <action label="top-aimed">
    <wait>200</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="aim">0</direction><speed>1.1</speed><bullet label="amber-ball"/></fire>
      <repeat><times>4 + 8 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (5 + 8 * $rank)</direction>
          <speed>1.1</speed>
          <bullet label="amber-ball"/>
        </fire>
      </action></repeat>
      <wait>130 - 40 * $rank</wait>
    </action></repeat>
  </action>

  <bullet label="violet-orb:rim"><action>
    <wait>41</wait>
    <changeDirection><direction type="relative">90</direction><term>1</term></changeDirection>
    <wait>1</wait>
    <changeDirection><direction type="sequence">1.39</direction><term>130</term></changeDirection>
    <repeat><times>130 / (12 - 8 * $rank)</times><action>
      <fire>
        <direction type="relative">72 + 6 * $rand</direction>
        <speed>0.1</speed>
        <bulletRef label="violet-needle:falling"/>
      </fire>
      <fire>
        <direction type="relative">102 + 6 * $rand</direction>
        <speed>0.1</speed>
        <bulletRef label="cyan-needle:falling"/>
      </fire>
      <wait>12 - 8 * $rank</wait>
    </action></repeat>
    <vanish/>
  </action></bullet>

  <bullet label="violet-needle:falling"><action>
    <changeSpeed><speed>1.1 + 0.3 * $rank</speed><term>80</term></changeSpeed>
  </action></bullet>

  <bullet label="cyan-needle:falling"><action>
    <changeSpeed><speed>1.1 + 0.3 * $rank</speed><term>80</term></changeSpeed>
  </action></bullet>
</bulletml>
