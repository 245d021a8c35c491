<?xml version="1.0"?>
<!-- Sparks rise out of sight and come back as meteors, on two slants that cross. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>9999</times><action>
      <fire>
        <direction type="absolute">0</direction>
        <speed>0</speed>
        <bulletRef label="amber-dot:rising"/>
      </fire>
      <wait>9 - 5 * $rank</wait>
      <fire>
        <direction type="absolute">0</direction>
        <speed>0</speed>
        <bulletRef label="violet-dot:rising"/>
      </fire>
      <wait>9 - 5 * $rank</wait>
    </action></repeat>
  </action>

  <action label="top-aimed">
    <wait>140</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="aim">0</direction><speed>1.5</speed><bullet label="cyan-orb"/></fire>
      <repeat><times>7 + 16 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (8 + 16 * $rank)</direction>
          <speed>1.5</speed>
          <bullet label="cyan-orb"/>
        </fire>
      </action></repeat>
      <wait>150 - 50 * $rank</wait>
    </action></repeat>
  </action>

  <bullet label="amber-dot:rising"><action>
    <accel>
      <horizontal type="absolute">2 - 7 + 14 * $rand</horizontal>
      <vertical type="absolute">-3.6</vertical>
      <term>1</term>
    </accel>
    <wait>34</wait>
    <fire>
      <direction type="absolute">200</direction>
      <speed>2.5 + 0.7 * $rank</speed>
      <bullet label="amber-ball"/>
    </fire>
    <repeat><times>3 + 4 * $rank</times><action>
      <fire>
        <direction type="sequence">0</direction>
        <speed type="sequence">-0.11</speed>
        <bullet label="amber-dot"/>
      </fire>
    </action></repeat>
    <vanish/>
  </action></bullet>

  <bullet label="violet-dot:rising"><action>
    <accel>
      <horizontal type="absolute">-2 - 7 + 14 * $rand</horizontal>
      <vertical type="absolute">-3.6</vertical>
      <term>1</term>
    </accel>
    <wait>34</wait>
    <fire>
      <direction type="absolute">160</direction>
      <speed>2.5 + 0.7 * $rank</speed>
      <bullet label="violet-ball"/>
    </fire>
    <repeat><times>3 + 4 * $rank</times><action>
      <fire>
        <direction type="sequence">0</direction>
        <speed type="sequence">-0.11</speed>
        <bullet label="violet-dot"/>
      </fire>
    </action></repeat>
    <vanish/>
  </action></bullet>
</bulletml>
