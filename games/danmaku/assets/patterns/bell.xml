<?xml version="1.0"?>
<!-- Scalloped rings, like the pulse of a jellyfish. A lobe and a notch take turns to point at
     the ship. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>9999</times><action>
      <fire>
        <direction type="aim">0</direction>
        <speed>2.1 + 0.6 * $rank</speed>
        <bullet label="violet-dot"/>
      </fire>
      <repeat><times>6</times><action>
        <repeat><times>4 + 4 * $rank</times><action>
          <fire>
            <direction type="sequence">30 / (4 + 4 * $rank)</direction>
            <speed type="sequence">-0.8 / (4 + 4 * $rank)</speed>
            <bullet label="violet-dot"/>
          </fire>
        </action></repeat>
        <repeat><times>4 + 4 * $rank</times><action>
          <fire>
            <direction type="sequence">30 / (4 + 4 * $rank)</direction>
            <speed type="sequence">0.8 / (4 + 4 * $rank)</speed>
            <bullet label="violet-dot"/>
          </fire>
        </action></repeat>
      </action></repeat>
      <wait>66 - 28 * $rank</wait>
      <fire>
        <direction type="aim">30</direction>
        <speed>2.1 + 0.6 * $rank</speed>
        <bullet label="cyan-dot"/>
      </fire>
      <repeat><times>6</times><action>
        <repeat><times>4 + 4 * $rank</times><action>
          <fire>
            <direction type="sequence">30 / (4 + 4 * $rank)</direction>
            <speed type="sequence">-0.8 / (4 + 4 * $rank)</speed>
            <bullet label="cyan-dot"/>
          </fire>
        </action></repeat>
        <repeat><times>4 + 4 * $rank</times><action>
          <fire>
            <direction type="sequence">30 / (4 + 4 * $rank)</direction>
            <speed type="sequence">0.8 / (4 + 4 * $rank)</speed>
            <bullet label="cyan-dot"/>
          </fire>
        </action></repeat>
      </action></repeat>
      <wait>66 - 28 * $rank</wait>
    </action></repeat>
  </action>
</bulletml>
