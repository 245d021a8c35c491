<?xml version="1.0"?>
<!-- Comets dive past the ship. Their tails hang for a moment and then scatter. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>9999</times><action>
      <fire>
        <direction type="aim">-2 * 42 / 2</direction>
        <speed>1</speed>
        <bulletRef label="cyan-orb:comet"/>
      </fire>
      <repeat><times>2</times><action>
        <fire>
          <direction type="sequence">42</direction>
          <speed>1</speed>
          <bulletRef label="cyan-orb:comet"/>
        </fire>
      </action></repeat>
      <wait>150 - 65 * $rank</wait>
    </action></repeat>
  </action>

  <bullet label="cyan-orb:comet"><action>
    <changeSpeed><speed>4.2</speed><term>60</term></changeSpeed>
    <repeat><times>14 + 28 * $rank</times><action>
      <wait>6 - 4 * $rank</wait>
      <fire>
        <direction type="relative">360 * $rand</direction>
        <speed>0.1</speed>
        <bulletRef label="blue-dot:dust"/>
      </fire>
    </action></repeat>
  </action></bullet>

  <bullet label="blue-dot:dust"><action>
    <wait>45</wait>
    <changeSpeed><speed>0.7 + 0.5 * $rand</speed><term>80</term></changeSpeed>
    <accel><vertical type="absolute">0.6</vertical><term>80</term></accel>
  </action></bullet>
</bulletml>
