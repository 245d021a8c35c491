<?xml version="1.0"?>
<!-- A spiral unwinds, stops dead, and runs backwards through its own centre. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>9999</times><action>
      <actionRef label="spiral"><param>1</param></actionRef>
      <wait>200 - 20 * $rank</wait>
      <actionRef label="spiral"><param>-1</param></actionRef>
      <wait>200 - 20 * $rank</wait>
    </action></repeat>
  </action>

  <action label="top-aimed">
    <wait>130</wait>
    <repeat><times>9999</times><action>
      <fire>
        <direction type="aim">-(2 + 4 * $rank) * (26 - 8 * $rank) / 2</direction>
        <speed>1.6</speed>
        <bullet label="amber-orb"/>
      </fire>
      <repeat><times>2 + 4 * $rank</times><action>
        <fire>
          <direction type="sequence">26 - 8 * $rank</direction>
          <speed>1.6</speed>
          <bullet label="amber-orb"/>
        </fire>
      </action></repeat>
      <wait>200 - 100 * $rank</wait>
    </action></repeat>
  </action>

  <action label="spiral">
    <fire>
      <direction type="absolute">360 * $rand</direction>
      <speed>0.8</speed>
      <bulletRef label="blue-ball:unwinding"><param>$1</param></bulletRef>
    </fire>
    <repeat><times>11 + 4 * $rank</times><action>
      <fire>
        <direction type="sequence">360 / (7 + 12 * $rank) + $1 * 6</direction>
        <speed type="sequence">3.4 / (11 + 4 * $rank)</speed>
        <bulletRef label="blue-ball:unwinding"><param>$1</param></bulletRef>
      </fire>
      <repeat><times>6 + 12 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (7 + 12 * $rank)</direction>
          <speed type="sequence">0</speed>
          <bulletRef label="blue-ball:unwinding"><param>$1</param></bulletRef>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>

  <bullet label="blue-ball:unwinding"><action>
    <changeSpeed><speed>0</speed><term>120</term></changeSpeed>
    <wait>135</wait>
    <fire>
      <direction type="relative">180 + $1 * 16</direction>
      <speed>0.05</speed>
      <bulletRef label="rose-needle:returning"/>
    </fire>
    <vanish/>
  </action></bullet>

  <bullet label="rose-needle:returning"><action>
    <wait>15</wait>
    <changeSpeed><speed>1.6 + 0.6 * $rank</speed><term>70</term></changeSpeed>
  </action></bullet>
</bulletml>
