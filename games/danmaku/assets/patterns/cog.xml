<?xml version="1.0"?>
<!-- Four spokes that turn. $1 is the way round. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>6 + 12 * $rank</times><action>
      <fire>
        <direction type="sequence">360 / 4 + $1 * (17 - 6 * $rank)</direction>
        <speed>1.6 + 0.7 * $rank</speed>
        <bullet label="amber-tile"/>
      </fire>
      <repeat><times>3</times><action>
        <fire>
          <direction type="sequence">360 / 4</direction>
          <speed>1.6 + 0.7 * $rank</speed>
          <bullet label="amber-tile"/>
        </fire>
      </action></repeat>
      <wait>12 - 7 * $rank</wait>
    </action></repeat>
  </action>
</bulletml>
