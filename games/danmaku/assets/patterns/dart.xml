<?xml version="1.0"?>
<!-- A short aimed burst. One step aside is enough. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>1 + 4 * $rank</times><action>
      <fire>
        <direction type="aim">0</direction>
        <speed>2.1 + 1.3 * $rank</speed>
        <bullet label="rose-needle"/>
      </fire>
      <wait>5</wait>
    </action></repeat>
  </action>
</bulletml>
