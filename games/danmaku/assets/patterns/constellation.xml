<?xml version="1.0"?>
<!-- Five-pointed stars are drawn in the sky, sink whole, and come apart along their lines. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>9999</times><action>
      <fire>
        <direction type="absolute">95</direction>
        <speed>5 + 2 * $rand</speed>
        <bulletRef label="amber-orb:seed"><param>-0.3</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">265</direction>
        <speed>5 + 2 * $rand</speed>
        <bulletRef label="amber-orb:seed"><param>0.3</param></bulletRef>
      </fire>
      <wait>115 - 50 * $rank</wait>
      <fire>
        <direction type="absolute">120 + 120 * $rand</direction>
        <speed>2</speed>
        <bulletRef label="cyan-orb:seed"><param>0</param></bulletRef>
      </fire>
      <wait>115 - 50 * $rank</wait>
    </action></repeat>
  </action>

  <action label="top-aimed">
    <wait>160</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="aim">0</direction><speed>2</speed><bullet label="rose-needle"/></fire>
      <repeat><times>2</times><action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">0.3</speed>
          <bullet label="rose-needle"/>
        </fire>
      </action></repeat>
      <wait>140 - 50 * $rank</wait>
    </action></repeat>
  </action>

  <bullet label="amber-orb:seed"><action>
    <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
    <wait>40</wait>
    <fire>
      <direction type="absolute">360 * $rand</direction>
      <speed>2.5</speed>
      <bulletRef label="amber-ball:point"><param>$1</param></bulletRef>
    </fire>
    <repeat><times>4</times><action>
      <fire>
        <direction type="sequence">360 / 5</direction>
        <speed>2.5</speed>
        <bulletRef label="amber-ball:point"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <vanish/>
  </action></bullet>

  <bullet label="amber-ball:point"><action>
    <wait>20</wait>
    <fire>
      <direction type="relative">162</direction>
      <speed>4.87 / (7 + 4 * $rank)</speed>
      <bulletRef label="amber-dot:star"><param>$1</param></bulletRef>
    </fire>
    <repeat><times>6 + 4 * $rank</times><action>
      <fire>
        <direction type="sequence">0</direction>
        <speed type="sequence">4.87 / (7 + 4 * $rank)</speed>
        <bulletRef label="amber-dot:star"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <vanish/>
  </action></bullet>

  <bullet label="amber-dot:star"><action>
    <actionRef label="fall"><param>$1</param></actionRef>
  </action></bullet>

  <bullet label="cyan-orb:seed"><action>
    <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
    <wait>40</wait>
    <fire>
      <direction type="absolute">360 * $rand</direction>
      <speed>2.5</speed>
      <bulletRef label="cyan-ball:point"><param>$1</param></bulletRef>
    </fire>
    <repeat><times>4</times><action>
      <fire>
        <direction type="sequence">360 / 5</direction>
        <speed>2.5</speed>
        <bulletRef label="cyan-ball:point"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <vanish/>
  </action></bullet>

  <bullet label="cyan-ball:point"><action>
    <wait>20</wait>
    <fire>
      <direction type="relative">162</direction>
      <speed>4.87 / (7 + 4 * $rank)</speed>
      <bulletRef label="cyan-dot:star"><param>$1</param></bulletRef>
    </fire>
    <repeat><times>6 + 4 * $rank</times><action>
      <fire>
        <direction type="sequence">0</direction>
        <speed type="sequence">4.87 / (7 + 4 * $rank)</speed>
        <bulletRef label="cyan-dot:star"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <vanish/>
  </action></bullet>

  <bullet label="cyan-dot:star"><action>
    <actionRef label="fall"><param>$1</param></actionRef>
  </action></bullet>

  <action label="fall">
    <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
    <wait>60</wait>
    <accel>
      <horizontal type="absolute">$1</horizontal>
      <vertical type="absolute">1.3 + 0.4 * $rank</vertical>
      <term>40</term>
    </accel>
    <wait>100</wait>
    <changeSpeed><speed>0.3 + 1.2 * $rand</speed><term>70</term></changeSpeed>
  </action>
</bulletml>
