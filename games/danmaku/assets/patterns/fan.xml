<?xml version="1.0"?>
<!-- Two aimed fans. The second fills the gaps of the first, so dodge and then step back. -->
<bulletml type="vertical">
  <action label="top">
    <fire>
      <direction type="aim">-(2 + 8 * $rank) * (22 - 11 * $rank) / 2</direction>
      <speed>1.8 + 0.8 * $rank</speed>
      <bullet label="amber-ball"/>
    </fire>
    <repeat><times>2 + 8 * $rank</times><action>
      <fire>
        <direction type="sequence">22 - 11 * $rank</direction>
        <speed>1.8 + 0.8 * $rank</speed>
        <bullet label="amber-ball"/>
      </fire>
    </action></repeat>
    <wait>22</wait>
    <fire>
      <direction type="aim">-(1 + 8 * $rank) * (22 - 11 * $rank) / 2</direction>
      <speed>1.8 + 0.8 * $rank</speed>
      <bullet label="amber-ball"/>
    </fire>
    <repeat><times>1 + 8 * $rank</times><action>
      <fire>
        <direction type="sequence">22 - 11 * $rank</direction>
        <speed>1.8 + 0.8 * $rank</speed>
        <bullet label="amber-ball"/>
      </fire>
    </action></repeat>
  </action>
</bulletml>
