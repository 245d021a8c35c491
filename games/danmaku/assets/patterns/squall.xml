<?xml version="1.0"?>
<!-- A fountain that comes down as rain over the whole field, with lightning aimed through it. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>9999</times><action>
      <repeat><times>1 + 4 * $rank</times><action>
        <fire>
          <direction type="absolute">-95 + 190 * $rand</direction>
          <speed>1 + 2 * $rand</speed>
          <bulletRef label="cyan-dot:drop"/>
        </fire>
      </action></repeat>
      <wait>3</wait>
      <repeat><times>1 + 4 * $rank</times><action>
        <fire>
          <direction type="absolute">-95 + 190 * $rand</direction>
          <speed>1 + 2 * $rand</speed>
          <bulletRef label="blue-ball:drop"/>
        </fire>
      </action></repeat>
      <wait>5 + 1 * $rank</wait>
    </action></repeat>
  </action>

  <action label="top-aimed">
    <wait>150</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="aim">0</direction><speed>2</speed><bullet label="amber-needle"/></fire>
      <repeat><times>5 + 4 * $rank</times><action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">0.25</speed>
          <bullet label="amber-needle"/>
        </fire>
      </action></repeat>
      <wait>150 - 50 * $rank</wait>
    </action></repeat>
  </action>

  <bullet label="cyan-dot:drop"><action>
    <changeSpeed><speed>0.25</speed><term>130</term></changeSpeed>
    <accel><vertical type="absolute">1.5 + 0.6 * $rank</vertical><term>130</term></accel>
  </action></bullet>

  <bullet label="blue-ball:drop"><action>
    <changeSpeed><speed>0.25</speed><term>130</term></changeSpeed>
    <accel><vertical type="absolute">1.5 + 0.6 * $rank</vertical><term>130</term></accel>
  </action></bullet>
</bulletml>
