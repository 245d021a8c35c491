<?xml version="1.0"?>
<!-- Arms are flung out, stall, and are swept round into a whirlpool, first one way and then
     the other. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>9999</times><action>
      <repeat><times>32</times><action>
        <fire>
          <direction type="sequence">360 / (4 + 8 * $rank) + 7</direction>
          <speed>4</speed>
          <bulletRef label="cyan-needle:eddy"/>
        </fire>
        <repeat><times>3 + 8 * $rank</times><action>
          <fire>
            <direction type="sequence">360 / (4 + 8 * $rank)</direction>
            <speed>4</speed>
            <bulletRef label="cyan-needle:eddy"/>
          </fire>
        </action></repeat>
        <wait>7 - 2 * $rank</wait>
      </action></repeat>
      <wait>30</wait>
      <repeat><times>32</times><action>
        <fire>
          <direction type="sequence">360 / (4 + 8 * $rank) - 7</direction>
          <speed>4</speed>
          <bulletRef label="violet-needle:eddy"/>
        </fire>
        <repeat><times>3 + 8 * $rank</times><action>
          <fire>
            <direction type="sequence">360 / (4 + 8 * $rank)</direction>
            <speed>4</speed>
            <bulletRef label="violet-needle:eddy"/>
          </fire>
        </action></repeat>
        <wait>7 - 2 * $rank</wait>
      </action></repeat>
      <wait>30</wait>
    </action></repeat>
  </action>

  <action label="top-aimed">
    <wait>160</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="aim">0</direction><speed>1.4</speed><bullet label="rose-orb"/></fire>
      <repeat><times>5 + 12 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (6 + 12 * $rank)</direction>
          <speed>1.4</speed>
          <bullet label="rose-orb"/>
        </fire>
      </action></repeat>
      <wait>160 - 40 * $rank</wait>
    </action></repeat>
  </action>

  <bullet label="cyan-needle:eddy"><action>
    <changeSpeed><speed>0.3</speed><term>45</term></changeSpeed>
    <wait>45</wait>
    <changeDirection><direction type="relative">105</direction><term>30</term></changeDirection>
    <changeSpeed><speed>1.6 + 0.6 * $rank</speed><term>70</term></changeSpeed>
  </action></bullet>

  <bullet label="violet-needle:eddy"><action>
    <changeSpeed><speed>0.3</speed><term>45</term></changeSpeed>
    <wait>45</wait>
    <changeDirection><direction type="relative">-105</direction><term>30</term></changeDirection>
    <changeSpeed><speed>1.6 + 0.6 * $rank</speed><term>70</term></changeSpeed>
  </action></bullet>
</bulletml>
