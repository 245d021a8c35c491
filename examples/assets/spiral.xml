<?xml version="1.0"?>
<!-- Five arms that turn, and grow faster with the rank. -->
<bulletml>
  <action label="top">
    <repeat>
      <times>600</times>
      <action>
        <repeat>
          <times>5</times>
          <action>
            <fire>
              <direction type="sequence">73.5</direction>
              <speed>1.5 + $rank</speed>
              <bullet label="petal"/>
            </fire>
          </action>
        </repeat>
        <wait>5</wait>
      </action>
    </repeat>
  </action>
</bulletml>
