<?xml version="1.0"?>
<!-- Three hands sweep the face while the hours chime. Walk round the clock with them. -->
<bulletml type="vertical">
  <action label="top">
    <fire>
      <direction type="absolute">240</direction>
      <speed>4</speed>
      <bullet label="amber-ball"/>
    </fire>
    <repeat><times>9999</times><action>
      <fire>
        <direction type="sequence">360 / 3 + 0.42 * (9 - 6 * $rank)</direction>
        <speed>4</speed>
        <bullet label="amber-ball"/>
      </fire>
      <repeat><times>2</times><action>
        <fire>
          <direction type="sequence">360 / 3</direction>
          <speed>4</speed>
          <bullet label="amber-ball"/>
        </fire>
      </action></repeat>
      <wait>9 - 6 * $rank</wait>
    </action></repeat>
  </action>

  <action label="top-chime">
    <wait>80</wait>
    <repeat><times>9999</times><action>
      <fire>
        <direction type="aim">0</direction>
        <speed>1.1 + 0.3 * $rank</speed>
        <bullet label="cyan-dot"/>
      </fire>
      <repeat><times>11 + 24 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (12 + 24 * $rank)</direction>
          <speed>1.1 + 0.3 * $rank</speed>
          <bullet label="cyan-dot"/>
        </fire>
      </action></repeat>
      <wait>60 - 24 * $rank</wait>
      <fire>
        <direction type="absolute">360 * $rand</direction>
        <speed>1.1 + 0.3 * $rank</speed>
        <bullet label="blue-dot"/>
      </fire>
      <repeat><times>11 + 24 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (12 + 24 * $rank)</direction>
          <speed>1.1 + 0.3 * $rank</speed>
          <bullet label="blue-dot"/>
        </fire>
      </action></repeat>
      <wait>60 - 24 * $rank</wait>
    </action></repeat>
  </action>
</bulletml>
