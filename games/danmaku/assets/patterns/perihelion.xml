<?xml version="1.0"?>
<!-- Comets dive past the ship. Their tails hang for a moment, then open like the wake of a
     boat. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>9999</times><action>
      <fire>
        <direction type="aim">-2 * 36 / 2</direction>
        <speed>2.2</speed>
        <bulletRef label="amber-orb:comet"/>
      </fire>
      <repeat><times>2</times><action>
        <fire>
          <direction type="sequence">36</direction>
          <speed>2.2</speed>
          <bulletRef label="amber-orb:comet"/>
        </fire>
      </action></repeat>
      <wait>130 - 62 * $rank</wait>
    </action></repeat>
  </action>

  <bullet label="amber-orb:comet"><action>
    <changeSpeed><speed>4.2</speed><term>60</term></changeSpeed>
    <repeat><times>8 + 8 * $rank</times><action>
      <wait>10 - 3 * $rank</wait>
      <fire>
        <direction type="relative">70</direction>
        <speed>0.2</speed>
        <bulletRef label="violet-dot:dust"/>
      </fire>
      <fire>
        <direction type="relative">-70</direction>
        <speed>0.2</speed>
        <bulletRef label="cyan-dot:dust"/>
      </fire>
    </action></repeat>
  </action></bullet>

  <bullet label="violet-dot:dust"><action>
    <wait>30</wait>
    <changeSpeed><speed>1.1 + 0.3 * $rank</speed><term>80</term></changeSpeed>
  </action></bullet>

  <bullet label="cyan-dot:dust"><action>
    <wait>30</wait>
    <changeSpeed><speed>1.1 + 0.3 * $rank</speed><term>80</term></changeSpeed>
  </action></bullet>
</bulletml>
