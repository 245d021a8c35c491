<?xml version="1.0"?>
<!-- An aimed wedge with its point in front: the later the dodge, the wider it must be. -->
<bulletml type="vertical">
  <action label="top-left">
    <actionRef label="edge"><param>-1</param></actionRef>
  </action>

  <action label="top-right">
    <actionRef label="edge"><param>1</param></actionRef>
  </action>

  <action label="edge">
    <fire>
      <direction type="aim">0</direction>
      <speed>2.5 + 0.9 * $rank</speed>
      <bullet label="violet-tile"/>
    </fire>
    <repeat><times>2 + 4 * $rank</times><action>
      <fire>
        <direction type="sequence">$1 * 2.5</direction>
        <speed type="sequence">-0.13</speed>
        <bullet label="violet-tile"/>
      </fire>
    </action></repeat>
  </action>
</bulletml>
