<?xml version="1.0"?>
<!-- Stones skim to the left, at the ship and to the right, and leave a ring wherever they
     touch. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>9999</times><action>
      <fire>
        <direction type="aim">40</direction>
        <speed>2.6</speed>
        <bulletRef label="amber-orb:stone"/>
      </fire>
      <wait>62 - 26 * $rank</wait>
      <fire>
        <direction type="aim">0</direction>
        <speed>2.6</speed>
        <bulletRef label="amber-orb:stone"/>
      </fire>
      <wait>62 - 26 * $rank</wait>
      <fire>
        <direction type="aim">-40</direction>
        <speed>2.6</speed>
        <bulletRef label="amber-orb:stone"/>
      </fire>
      <wait>62 - 26 * $rank</wait>
    </action></repeat>
  </action>

  <bullet label="amber-orb:stone"><action>
    <repeat><times>3</times><action>
      <wait>20</wait>
      <fire>
        <direction type="absolute">360 * $rand</direction>
        <speed>1.2 + 0.5 * $rank</speed>
        <bullet label="cyan-dot"/>
      </fire>
      <repeat><times>8 + 20 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (9 + 20 * $rank)</direction>
          <speed>1.2 + 0.5 * $rank</speed>
          <bullet label="cyan-dot"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action></bullet>
</bulletml>
