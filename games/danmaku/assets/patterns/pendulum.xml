<?xml version="1.0"?>
<!-- Two pendulums swing against each other. Each bob trails a rod, so pick a gap between rods
     and keep to it. -->
<bulletml type="vertical">
  <action label="top-amber">
    <fire>
      <direction type="absolute">114 + 6 * $rand</direction>
      <speed>2</speed>
      <bullet label="amber-dot"/>
    </fire>
    <repeat><times>9999</times><action>
      <actionRef label="swing-amber"><param>7 + $rand - 0.5</param><param>2</param></actionRef>
      <actionRef label="swing-amber"><param>13 + $rand - 0.5</param><param>8</param></actionRef>
      <actionRef label="swing-amber"><param>7 + $rand - 0.5</param><param>2</param></actionRef>
      <actionRef label="swing-amber"><param>-7 + $rand - 0.5</param><param>2</param></actionRef>
      <actionRef label="swing-amber"><param>-13 + $rand - 0.5</param><param>8</param></actionRef>
      <actionRef label="swing-amber"><param>-7 + $rand - 0.5</param><param>2</param></actionRef>
    </action></repeat>
  </action>

  <action label="top-blue">
    <fire>
      <direction type="absolute">246 + 6 * $rand</direction>
      <speed>2</speed>
      <bullet label="blue-dot"/>
    </fire>
    <repeat><times>9999</times><action>
      <actionRef label="swing-blue"><param>-7 + $rand - 0.5</param><param>2</param></actionRef>
      <actionRef label="swing-blue"><param>-13 + $rand - 0.5</param><param>8</param></actionRef>
      <actionRef label="swing-blue"><param>-7 + $rand - 0.5</param><param>2</param></actionRef>
      <actionRef label="swing-blue"><param>7 + $rand - 0.5</param><param>2</param></actionRef>
      <actionRef label="swing-blue"><param>13 + $rand - 0.5</param><param>8</param></actionRef>
      <actionRef label="swing-blue"><param>7 + $rand - 0.5</param><param>2</param></actionRef>
    </action></repeat>
  </action>

  <action label="top-aimed">
    <wait>140</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="aim">0</direction><speed>1.3</speed><bullet label="rose-ball"/></fire>
      <repeat><times>9 + 24 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (10 + 24 * $rank)</direction>
          <speed>1.3</speed>
          <bullet label="rose-ball"/>
        </fire>
      </action></repeat>
      <wait>170 - 70 * $rank</wait>
    </action></repeat>
  </action>

  <action label="swing-amber">
    <repeat><times>$2</times><action>
      <fire>
        <direction type="sequence">$1</direction>
        <speed>2.6 + 0.5 * $rank</speed>
        <bullet label="amber-orb"/>
      </fire>
      <repeat><times>3 + 4 * $rank</times><action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">-0.24 + 0.08 * $rank</speed>
          <bullet label="amber-dot"/>
        </fire>
      </action></repeat>
      <wait>19 - 10 * $rank</wait>
    </action></repeat>
  </action>

  <action label="swing-blue">
    <repeat><times>$2</times><action>
      <fire>
        <direction type="sequence">$1</direction>
        <speed>2.6 + 0.5 * $rank</speed>
        <bullet label="blue-orb"/>
      </fire>
      <repeat><times>3 + 4 * $rank</times><action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">-0.24 + 0.08 * $rank</speed>
          <bullet label="blue-dot"/>
        </fire>
      </action></repeat>
      <wait>19 - 10 * $rank</wait>
    </action></repeat>
  </action>
</bulletml>
