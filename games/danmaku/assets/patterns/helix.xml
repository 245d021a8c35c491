<?xml version="1.0"?>
<!-- Two aimed strands that twine round each other. -->
<bulletml type="vertical">
  <action label="top">
    <fire>
      <direction type="aim">25</direction>
      <speed>2.3 + 1 * $rank</speed>
      <bulletRef label="cyan-dot:strand"/>
    </fire>
    <fire>
      <direction type="sequence">-50</direction>
      <speed>2.3 + 1 * $rank</speed>
      <bulletRef label="violet-dot:strand"/>
    </fire>
    <repeat><times>5 + 8 * $rank</times><action>
      <wait>4</wait>
      <fire>
        <direction type="sequence">50</direction>
        <speed>2.3 + 1 * $rank</speed>
        <bulletRef label="cyan-dot:strand"/>
      </fire>
      <fire>
        <direction type="sequence">-50</direction>
        <speed>2.3 + 1 * $rank</speed>
        <bulletRef label="violet-dot:strand"/>
      </fire>
    </action></repeat>
  </action>

  <bullet label="cyan-dot:strand"><action>
    <changeDirection><direction type="relative">-50</direction><term>18</term></changeDirection>
    <wait>18</wait>
    <repeat><times>20</times><action>
      <changeDirection><direction type="relative">50</direction><term>18</term></changeDirection>
      <wait>18</wait>
      <changeDirection><direction type="relative">-50</direction><term>18</term></changeDirection>
      <wait>18</wait>
    </action></repeat>
  </action></bullet>

  <bullet label="violet-dot:strand"><action>
    <changeDirection><direction type="relative">50</direction><term>18</term></changeDirection>
    <wait>18</wait>
    <repeat><times>20</times><action>
      <changeDirection><direction type="relative">-50</direction><term>18</term></changeDirection>
      <wait>18</wait>
      <changeDirection><direction type="relative">50</direction><term>18</term></changeDirection>
      <wait>18</wait>
    </action></repeat>
  </action></bullet>
</bulletml>
