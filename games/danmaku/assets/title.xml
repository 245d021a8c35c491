<?xml version="1.0"?>
<!-- The flower behind the title, which fills out with the difficulty. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>9999</times><action>
      <fire>
        <direction type="sequence">360 / (6 + 8 * $rank) + 4.5</direction>
        <speed>1.1</speed>
        <bulletRef label="rose-needle:petal"/>
      </fire>
      <repeat><times>5 + 8 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (6 + 8 * $rank)</direction>
          <speed>1.1</speed>
          <bulletRef label="rose-needle:petal"/>
        </fire>
      </action></repeat>
      <wait>11</wait>
    </action></repeat>
  </action>

  <action label="top-counter">
    <repeat><times>9999</times><action>
      <fire>
        <direction type="sequence">360 / (6 + 8 * $rank) - 4.5</direction>
        <speed>0.9</speed>
        <bulletRef label="blue-dot:petal"/>
      </fire>
      <repeat><times>5 + 8 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (6 + 8 * $rank)</direction>
          <speed>0.9</speed>
          <bulletRef label="blue-dot:petal"/>
        </fire>
      </action></repeat>
      <wait>11</wait>
    </action></repeat>
  </action>

  <bullet label="rose-needle:petal"><action>
    <changeDirection><direction type="relative">80</direction><term>200</term></changeDirection>
  </action></bullet>

  <bullet label="blue-dot:petal"><action>
    <changeDirection><direction type="relative">-80</direction><term>240</term></changeDirection>
  </action></bullet>
</bulletml>
