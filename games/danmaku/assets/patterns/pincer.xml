<?xml version="1.0"?>
<!-- Pairs of needles slide out to both sides, take aim, and close in. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>2 + 4 * $rank</times><action>
      <fire>
        <direction type="aim">75</direction>
        <speed>3</speed>
        <bulletRef label="rose-needle:closing"/>
      </fire>
      <fire>
        <direction type="aim">-75</direction>
        <speed>3</speed>
        <bulletRef label="rose-needle:closing"/>
      </fire>
      <wait>7</wait>
    </action></repeat>
  </action>

  <bullet label="rose-needle:closing"><action>
    <changeSpeed><speed>0.2</speed><term>30</term></changeSpeed>
    <wait>30</wait>
    <changeDirection><direction type="aim">0</direction><term>8</term></changeDirection>
    <wait>10</wait>
    <changeSpeed><speed>2.6 + 1.4 * $rank</speed><term>25</term></changeSpeed>
  </action></bullet>
</bulletml>
