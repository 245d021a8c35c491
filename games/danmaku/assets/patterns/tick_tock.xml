<?xml version="1.0"?>
<!-- Rings advance on the beat, a step to the left and a step to the right. Move while they
     rest. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>9999</times><action>
      <fire>
        <direction type="absolute">360 * $rand</direction>
        <speed>4.4</speed>
        <bulletRef label="amber-needle:tick"/>
      </fire>
      <repeat><times>15 + 44 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (16 + 44 * $rank)</direction>
          <speed>4.4</speed>
          <bulletRef label="amber-needle:tick"/>
        </fire>
      </action></repeat>
      <wait>32</wait>
      <fire>
        <direction type="absolute">360 * $rand</direction>
        <speed>4.4</speed>
        <bulletRef label="cyan-needle:tock"/>
      </fire>
      <repeat><times>15 + 44 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (16 + 44 * $rank)</direction>
          <speed>4.4</speed>
          <bulletRef label="cyan-needle:tock"/>
        </fire>
      </action></repeat>
      <wait>32</wait>
    </action></repeat>
  </action>

  <action label="top-aimed">
    <wait>128</wait>
    <repeat><times>9999</times><action>
      <fire>
        <direction type="aim">0</direction>
        <speed>1.6 + 0.6 * $rank</speed>
        <bullet label="rose-ball"/>
      </fire>
      <repeat><times>2</times><action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">0.3</speed>
          <bullet label="rose-ball"/>
        </fire>
      </action></repeat>
      <wait>128</wait>
    </action></repeat>
  </action>

  <bullet label="amber-needle:tick"><action>
    <changeSpeed><speed>0</speed><term>24</term></changeSpeed>
    <wait>32</wait>
    <changeDirection><direction type="relative">22</direction><term>1</term></changeDirection>
    <repeat><times>12</times><action>
      <changeSpeed><speed>4.2 + 0.6 * $rank</speed><term>1</term></changeSpeed>
      <wait>1</wait>
      <changeSpeed><speed>0</speed><term>23</term></changeSpeed>
      <wait>25</wait>
      <changeDirection><direction type="relative">-44</direction><term>6</term></changeDirection>
      <wait>6</wait>
      <changeSpeed><speed>4.2 + 0.6 * $rank</speed><term>1</term></changeSpeed>
      <wait>1</wait>
      <changeSpeed><speed>0</speed><term>23</term></changeSpeed>
      <wait>25</wait>
      <changeDirection><direction type="relative">44</direction><term>6</term></changeDirection>
      <wait>6</wait>
    </action></repeat>
  </action></bullet>

  <bullet label="cyan-needle:tock"><action>
    <changeSpeed><speed>0</speed><term>24</term></changeSpeed>
    <wait>32</wait>
    <changeDirection><direction type="relative">-22</direction><term>1</term></changeDirection>
    <repeat><times>12</times><action>
      <changeSpeed><speed>4.2 + 0.6 * $rank</speed><term>1</term></changeSpeed>
      <wait>1</wait>
      <changeSpeed><speed>0</speed><term>23</term></changeSpeed>
      <wait>25</wait>
      <changeDirection><direction type="relative">44</direction><term>6</term></changeDirection>
      <wait>6</wait>
      <changeSpeed><speed>4.2 + 0.6 * $rank</speed><term>1</term></changeSpeed>
      <wait>1</wait>
      <changeSpeed><speed>0</speed><term>23</term></changeSpeed>
      <wait>25</wait>
      <changeDirection><direction type="relative">-44</direction><term>6</term></changeDirection>
      <wait>6</wait>
    </action></repeat>
  </action></bullet>
</bulletml>
