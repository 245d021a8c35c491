<?xml version="1.0"?>
<!-- Rings of needles that curl as they spread. $1 is the way round. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>3 + 4 * $rank</times><action>
      <fire>
        <direction type="sequence">360 / (10 + 12 * $rank) + $1 * 5</direction>
        <speed>2 + 0.7 * $rank</speed>
        <bulletRef label="violet-needle:curling"><param>$1</param></bulletRef>
      </fire>
      <repeat><times>9 + 12 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (10 + 12 * $rank)</direction>
          <speed>2 + 0.7 * $rank</speed>
          <bulletRef label="violet-needle:curling"><param>$1</param></bulletRef>
        </fire>
      </action></repeat>
      <wait>7</wait>
    </action></repeat>
  </action>

  <bullet label="violet-needle:curling"><action>
    <changeDirection><direction type="relative">$1 * 80</direction><term>70</term></changeDirection>
  </action></bullet>
</bulletml>
