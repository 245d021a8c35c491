<?xml version="1.0"?>
<!-- Streaks wheel round the pole in widening arcs, as in a long exposure, and come at the ship
     from the side. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>9999</times><action>
      <actionRef label="streaks-cyan"><param>360 * $rand</param></actionRef>
      <wait>42 - 28 * $rank</wait>
      <actionRef label="streaks-violet"><param>360 * $rand</param></actionRef>
      <wait>42 - 28 * $rank</wait>
    </action></repeat>
  </action>

  <action label="top-aimed">
    <wait>150</wait>
    <repeat><times>9999</times><action>
      <fire>
        <direction type="aim">-2 * 20 / 2</direction>
        <speed>1.5</speed>
        <bullet label="amber-ball"/>
      </fire>
      <repeat><times>2</times><action>
        <fire>
          <direction type="sequence">20</direction>
          <speed>1.5</speed>
          <bullet label="amber-ball"/>
        </fire>
      </action></repeat>
      <wait>150 - 50 * $rank</wait>
    </action></repeat>
  </action>

  <action label="streaks-cyan">
    <repeat><times>5</times><action>
      <fire>
        <direction type="absolute">$1</direction>
        <speed>2.1</speed>
        <bulletRef label="cyan-dot:wheeling"/>
      </fire>
      <repeat><times>8 + 12 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (9 + 12 * $rank)</direction>
          <speed>2.1</speed>
          <bulletRef label="cyan-dot:wheeling"/>
        </fire>
      </action></repeat>
      <wait>4</wait>
    </action></repeat>
  </action>

  <action label="streaks-violet">
    <repeat><times>5</times><action>
      <fire>
        <direction type="absolute">$1</direction>
        <speed>2.1</speed>
        <bulletRef label="violet-dot:wheeling"/>
      </fire>
      <repeat><times>8 + 12 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (9 + 12 * $rank)</direction>
          <speed>2.1</speed>
          <bulletRef label="violet-dot:wheeling"/>
        </fire>
      </action></repeat>
      <wait>4</wait>
    </action></repeat>
  </action>

  <bullet label="cyan-dot:wheeling"><action>
    <changeDirection><direction type="sequence">2.4</direction><term>45</term></changeDirection>
    <wait>45</wait>
    <changeDirection><direction type="sequence">1.05</direction><term>60</term></changeDirection>
    <wait>60</wait>
    <changeDirection><direction type="sequence">0.6</direction><term>80</term></changeDirection>
    <wait>80</wait>
    <changeDirection><direction type="sequence">0.3</direction><term>100</term></changeDirection>
    <wait>100</wait>
  </action></bullet>

  <bullet label="violet-dot:wheeling"><action>
    <changeDirection><direction type="sequence">-2.4</direction><term>45</term></changeDirection>
    <wait>45</wait>
    <changeDirection><direction type="sequence">-1.05</direction><term>60</term></changeDirection>
    <wait>60</wait>
    <changeDirection><direction type="sequence">-0.6</direction><term>80</term></changeDirection>
    <wait>80</wait>
    <changeDirection><direction type="sequence">-0.3</direction><term>100</term></changeDirection>
    <wait>100</wait>
  </action></bullet>
</bulletml>
