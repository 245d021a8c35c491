<?xml version="1.0"?>
<!-- Five stars drift out and burst together, so that their shells overlap into a flower. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>9999</times><action>
      <fire>
        <direction type="aim">0</direction>
        <speed>3</speed>
        <bulletRef label="rose-orb:swelling"/>
      </fire>
      <repeat><times>4</times><action>
        <fire>
          <direction type="sequence">360 / 5</direction>
          <speed>3</speed>
          <bulletRef label="rose-orb:swelling"/>
        </fire>
      </action></repeat>
      <wait>95 - 40 * $rank</wait>
      <fire>
        <direction type="aim">0</direction>
        <speed>3</speed>
        <bulletRef label="amber-orb:swelling"/>
      </fire>
      <repeat><times>4</times><action>
        <fire>
          <direction type="sequence">360 / 5</direction>
          <speed>3</speed>
          <bulletRef label="amber-orb:swelling"/>
        </fire>
      </action></repeat>
      <wait>95 - 40 * $rank</wait>
    </action></repeat>
  </action>

  <bullet label="rose-orb:swelling"><action>
    <changeSpeed><speed>0</speed><term>50</term></changeSpeed>
    <wait>58</wait>
    <fire>
      <direction type="relative">0</direction>
      <speed>1.5 + 0.6 * $rank</speed>
      <bullet label="rose-needle"/>
    </fire>
    <repeat><times>15 + 32 * $rank</times><action>
      <fire>
        <direction type="sequence">360 / (16 + 32 * $rank)</direction>
        <speed>1.5 + 0.6 * $rank</speed>
        <bullet label="rose-needle"/>
      </fire>
    </action></repeat>
    <vanish/>
  </action></bullet>

  <bullet label="amber-orb:swelling"><action>
    <changeSpeed><speed>0</speed><term>50</term></changeSpeed>
    <wait>58</wait>
    <fire>
      <direction type="relative">0</direction>
      <speed>1.5 + 0.6 * $rank</speed>
      <bullet label="amber-needle"/>
    </fire>
    <repeat><times>15 + 32 * $rank</times><action>
      <fire>
        <direction type="sequence">360 / (16 + 32 * $rank)</direction>
        <speed>1.5 + 0.6 * $rank</speed>
        <bullet label="amber-needle"/>
      </fire>
    </action></repeat>
    <vanish/>
  </action></bullet>
</bulletml>
