<?xml version="1.0"?>
<!-- A row of needles left hanging behind the enemy, which then drop one after another. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>6 + 8 * $rank</times><action>
      <fire>
        <direction type="absolute">172 + 16 * $rand</direction>
        <speed>0.05</speed>
        <bulletRef label="blue-needle:hanging"/>
      </fire>
      <wait>20 - 11 * $rank</wait>
    </action></repeat>
  </action>

  <bullet label="blue-needle:hanging"><action>
    <wait>40</wait>
    <changeSpeed><speed>2.2 + 1 * $rank</speed><term>70</term></changeSpeed>
  </action></bullet>
</bulletml>
