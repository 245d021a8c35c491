<?xml version="1.0"?>
<!-- Swaying tendrils shut the ship into a lane, and stings come down it. -->
<bulletml type="vertical">
  <action label="top">
    <fire>
      <direction type="absolute">172 + 180 / (8 + 8 * $rank)</direction>
      <speed>2.5</speed>
      <bullet label="violet-needle"/>
    </fire>
    <repeat><times>9999</times><action>
      <actionRef label="sway"><param>1</param></actionRef>
      <actionRef label="sway"><param>-1</param></actionRef>
    </action></repeat>
  </action>

  <action label="sway">
    <repeat><times>3</times><action>
      <fire>
        <direction type="sequence">360 / (8 + 8 * $rank) + $1 * 0.7</direction>
        <speed>2.5</speed>
        <bullet label="violet-needle"/>
      </fire>
      <repeat><times>7 + 8 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (8 + 8 * $rank)</direction>
          <speed>2.5</speed>
          <bullet label="violet-needle"/>
        </fire>
      </action></repeat>
      <wait>9 - 3 * $rank</wait>
    </action></repeat>
    <repeat><times>6</times><action>
      <fire>
        <direction type="sequence">360 / (8 + 8 * $rank) + $1 * 2</direction>
        <speed>2.5</speed>
        <bullet label="violet-needle"/>
      </fire>
      <repeat><times>7 + 8 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (8 + 8 * $rank)</direction>
          <speed>2.5</speed>
          <bullet label="violet-needle"/>
        </fire>
      </action></repeat>
      <wait>9 - 3 * $rank</wait>
    </action></repeat>
    <repeat><times>3</times><action>
      <fire>
        <direction type="sequence">360 / (8 + 8 * $rank) + $1 * 0.7</direction>
        <speed>2.5</speed>
        <bullet label="violet-needle"/>
      </fire>
      <repeat><times>7 + 8 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (8 + 8 * $rank)</direction>
          <speed>2.5</speed>
          <bullet label="violet-needle"/>
        </fire>
      </action></repeat>
      <wait>9 - 3 * $rank</wait>
    </action></repeat>
  </action>

  <action label="top-aimed">
    <wait>110</wait>
    <repeat><times>9999</times><action>
      <fire>
        <direction type="aim">-(2 + 8 * $rank) * (15 - 9 * $rank) / 2</direction>
        <speed>1.5 + 0.5 * $rank</speed>
        <bullet label="amber-ball"/>
      </fire>
      <repeat><times>2 + 8 * $rank</times><action>
        <fire>
          <direction type="sequence">15 - 9 * $rank</direction>
          <speed>1.5 + 0.5 * $rank</speed>
          <bullet label="amber-ball"/>
        </fire>
      </action></repeat>
      <wait>110 - 62 * $rank</wait>
    </action></repeat>
  </action>
</bulletml>
