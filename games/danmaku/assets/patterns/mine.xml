<?xml version="1.0"?>
<!-- A slow orb that stops short, waits, and bursts into two rings. -->
<bulletml type="vertical">
  <action label="top">
    <fire>
      <direction type="aim">-25 + 50 * $rand</direction>
      <speed>2.4</speed>
      <bulletRef label="rose-orb:mine"/>
    </fire>
  </action>

  <bullet label="rose-orb:mine"><action>
    <changeSpeed><speed>0</speed><term>80</term></changeSpeed>
    <wait>95</wait>
    <fire>
      <direction type="aim">0</direction>
      <speed>1.5 + 0.6 * $rank</speed>
      <bullet label="rose-ball"/>
    </fire>
    <repeat><times>9 + 16 * $rank</times><action>
      <fire>
        <direction type="sequence">360 / (10 + 16 * $rank)</direction>
        <speed>1.5 + 0.6 * $rank</speed>
        <bullet label="rose-ball"/>
      </fire>
    </action></repeat>
    <fire>
      <direction type="sequence">360 / (10 + 16 * $rank) + 180 / (10 + 16 * $rank)</direction>
      <speed>1.0 + 0.5 * $rank</speed>
      <bullet label="rose-dot"/>
    </fire>
    <repeat><times>9 + 16 * $rank</times><action>
      <fire>
        <direction type="sequence">360 / (10 + 16 * $rank)</direction>
        <speed>1.0 + 0.5 * $rank</speed>
        <bullet label="rose-dot"/>
      </fire>
    </action></repeat>
    <vanish/>
  </action></bullet>
</bulletml>
