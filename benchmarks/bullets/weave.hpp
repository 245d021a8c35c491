#pragma once

#include <string_view>

namespace tama::bench {

inline constexpr int weave_ring_size = 200;

/// Rings of bullets that turn and change speed without end, in five rhythms side by side. Each
/// takes new orders about every 15 ticks. The rank times 1000 is the number of rings.
inline constexpr std::string_view weave = R"xml(
<bulletml>
  <action label="top">
    <repeat>
      <times>$rank * 1000 + 0.5</times>
      <actionRef label="ring"/>
    </repeat>
  </action>

  <action label="ring">
    <repeat>
      <times>40</times>
      <action>
        <fireRef label="shot"><param>11</param></fireRef>
        <fireRef label="shot"><param>13</param></fireRef>
        <fireRef label="shot"><param>15</param></fireRef>
        <fireRef label="shot"><param>17</param></fireRef>
        <fireRef label="shot"><param>19</param></fireRef>
      </action>
    </repeat>
  </action>

  <fire label="shot">
    <direction type="sequence">1.8137</direction>
    <bulletRef label="weaver"><param>$1</param></bulletRef>
  </fire>

  <bullet label="weaver">
    <speed>1 + $rand</speed>
    <action>
      <repeat>
        <times>99999</times>
        <action>
          <changeDirection>
            <direction type="sequence">1 + $rand * 2</direction>
            <term>$1</term>
          </changeDirection>
          <changeSpeed><speed>1 + $rand * 2</speed><term>$1</term></changeSpeed>
          <wait>$1</wait>
          <changeDirection>
            <direction type="relative">10 + $rand * 20</direction>
            <term>$1</term>
          </changeDirection>
          <changeSpeed><speed>0.2 + $rand</speed><term>$1</term></changeSpeed>
          <wait>$1</wait>
        </action>
      </repeat>
    </action>
  </bullet>
</bulletml>
)xml";

} // namespace tama::bench
