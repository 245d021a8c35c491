<?xml version="1.0"?>
<!-- Three rings that spring out and then slow, like a stone's rings on a pond. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>3</times><action>
      <fire>
        <direction type="sequence">360 / (12 + 24 * $rank) + 180 / (12 + 24 * $rank)</direction>
        <speed>4</speed>
        <bulletRef label="cyan-ball:slowing"/>
      </fire>
      <repeat><times>11 + 24 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (12 + 24 * $rank)</direction>
          <speed>4</speed>
          <bulletRef label="cyan-ball:slowing"/>
        </fire>
      </action></repeat>
      <wait>18</wait>
    </action></repeat>
  </action>

  <bullet label="cyan-ball:slowing"><action>
    <changeSpeed><speed>1.3 + 0.6 * $rank</speed><term>30</term></changeSpeed>
  </action></bullet>
</bulletml>
