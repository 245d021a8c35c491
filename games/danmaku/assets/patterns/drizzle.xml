<?xml version="1.0"?>
<!-- Drops are tossed up, and fall back across the enemy's path. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>4 + 12 * $rank</times><action>
      <fire>
        <direction type="absolute">-60 + 120 * $rand</direction>
        <speed>0.8 + 0.8 * $rand</speed>
        <bulletRef label="blue-dot:drop"/>
      </fire>
      <wait>16 - 11 * $rank</wait>
    </action></repeat>
  </action>

  <bullet label="blue-dot:drop"><action>
    <changeSpeed><speed>0.3</speed><term>90</term></changeSpeed>
    <accel><vertical type="absolute">1.9 + 0.7 * $rank</vertical><term>90</term></accel>
  </action></bullet>
</bulletml>
