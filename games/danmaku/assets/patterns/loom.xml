<?xml version="1.0"?>
<!-- Shuttles run along the top and down both sides, laying threads that cross into a moving
     grid. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>9999</times><action>
      <fire>
        <direction type="absolute">90</direction>
        <speed>4</speed>
        <bulletRef label="rose-orb:shuttle"><param>-1</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">270</direction>
        <speed>4</speed>
        <bulletRef label="rose-orb:shuttle"><param>1</param></bulletRef>
      </fire>
      <wait>190 - 90 * $rank</wait>
    </action></repeat>
  </action>

  <action label="top-aimed">
    <wait>200</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="aim">0</direction><speed>1.8</speed><bullet label="rose-orb"/></fire>
      <wait>200 - 60 * $rank</wait>
    </action></repeat>
  </action>

  <bullet label="rose-orb:shuttle"><action>
    <wait>1 + 6 * $rand</wait>
    <actionRef label="warp"/>
    <changeDirection><direction type="absolute">180</direction><term>1</term></changeDirection>
    <wait>1 + 10 * $rand</wait>
    <repeat><times>6 + 4 * $rank</times><action>
      <fire>
        <direction type="absolute">180 - 90 * $1</direction>
        <speed>0.9 + 0.3 * $rank</speed>
        <bullet label="cyan-needle"/>
      </fire>
      <repeat><times>2</times><action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">0.07</speed>
          <bullet label="cyan-needle"/>
        </fire>
      </action></repeat>
      <wait>18 - 8 * $rank</wait>
    </action></repeat>
    <vanish/>
  </action></bullet>

  <action label="warp">
    <repeat><times>4 + 4 * $rank</times><action>
      <fire>
        <direction type="absolute">180</direction>
        <speed>1.3 + 0.4 * $rank</speed>
        <bullet label="amber-needle"/>
      </fire>
      <repeat><times>3</times><action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">0.12</speed>
          <bullet label="amber-needle"/>
        </fire>
      </action></repeat>
      <wait>48 / (4 + 4 * $rank)</wait>
    </action></repeat>
  </action>
</bulletml>
