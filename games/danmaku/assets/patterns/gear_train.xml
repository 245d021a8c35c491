<?xml version="1.0"?>
<!-- Two gears turn against each other, and their teeth mesh over the ship. -->
<bulletml type="vertical">
  <action label="top">
    <fire>
      <direction type="absolute">100</direction>
      <speed>4.2</speed>
      <bulletRef label="amber-orb:gear"/>
    </fire>
    <fire>
      <direction type="absolute">260</direction>
      <speed>4.2</speed>
      <bulletRef label="cyan-orb:gear"/>
    </fire>
    <wait>99999</wait>
  </action>

  <action label="top-aimed">
    <wait>170</wait>
    <repeat><times>9999</times><action>
      <repeat><times>3</times><action>
        <fire>
          <direction type="aim">0</direction>
          <speed>2.4 + 0.8 * $rank</speed>
          <bullet label="rose-needle"/>
        </fire>
        <wait>7</wait>
      </action></repeat>
      <wait>150 - 60 * $rank</wait>
    </action></repeat>
  </action>

  <bullet label="amber-orb:gear"><action>
    <changeSpeed><speed>0</speed><term>50</term></changeSpeed>
    <wait>50</wait>
    <repeat><times>9999</times><action>
      <repeat><times>5</times><action>
        <fire>
          <direction type="sequence">360 / (6 + 8 * $rank) + 2</direction>
          <speed>1.5 + 0.5 * $rank</speed>
          <bullet label="amber-tile"/>
        </fire>
        <repeat><times>5 + 8 * $rank</times><action>
          <fire>
            <direction type="sequence">360 / (6 + 8 * $rank)</direction>
            <speed>1.5 + 0.5 * $rank</speed>
            <bullet label="amber-tile"/>
          </fire>
        </action></repeat>
        <wait>5</wait>
      </action></repeat>
      <fire>
        <direction type="sequence">13</direction>
        <speed>1.5 + 0.5 * $rank</speed>
        <bullet label="amber-tile"/>
      </fire>
      <wait>36 - 18 * $rank</wait>
    </action></repeat>
  </action></bullet>

  <bullet label="cyan-orb:gear"><action>
    <changeSpeed><speed>0</speed><term>50</term></changeSpeed>
    <wait>50</wait>
    <repeat><times>9999</times><action>
      <repeat><times>5</times><action>
        <fire>
          <direction type="sequence">360 / (6 + 8 * $rank) - 2</direction>
          <speed>1.5 + 0.5 * $rank</speed>
          <bullet label="cyan-tile"/>
        </fire>
        <repeat><times>5 + 8 * $rank</times><action>
          <fire>
            <direction type="sequence">360 / (6 + 8 * $rank)</direction>
            <speed>1.5 + 0.5 * $rank</speed>
            <bullet label="cyan-tile"/>
          </fire>
        </action></repeat>
        <wait>5</wait>
      </action></repeat>
      <fire>
        <direction type="sequence">-13</direction>
        <speed>1.5 + 0.5 * $rank</speed>
        <bullet label="cyan-tile"/>
      </fire>
      <wait>36 - 18 * $rank</wait>
    </action></repeat>
  </action></bullet>
</bulletml>
