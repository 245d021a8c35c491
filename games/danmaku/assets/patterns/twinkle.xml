<?xml version="1.0"?>
<!-- A four-pointed star that grows, with one point towards the ship. -->
<bulletml type="vertical">
  <action label="top">
    <fire>
      <direction type="aim">0</direction>
      <speed>2.5 + 0.7 * $rank</speed>
      <bullet label="amber-ball"/>
    </fire>
    <repeat><times>4</times><action>
      <repeat><times>2 + 4 * $rank</times><action>
        <fire>
          <direction type="sequence">45 / (2 + 4 * $rank)</direction>
          <speed type="sequence">-1.2 / (2 + 4 * $rank)</speed>
          <bullet label="amber-dot"/>
        </fire>
      </action></repeat>
      <repeat><times>2 + 4 * $rank</times><action>
        <fire>
          <direction type="sequence">45 / (2 + 4 * $rank)</direction>
          <speed type="sequence">1.2 / (2 + 4 * $rank)</speed>
          <bullet label="amber-dot"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>
