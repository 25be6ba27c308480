// Highway compiles this file once for each kind of vector, and picks one when it is first called.

#include "evaluation/network.hpp"

#ifndef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "evaluation/forward_pass.cpp"
#endif
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mancala::engine::HWY_NAMESPACE {

namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// Sums wrap, so their order does not matter, and every width gives the same value.
int forward_pass(const Network& network, const Board& board) {
  const hn::CappedTag<std::int16_t, Network::width / 4> units;
  const hn::RepartitionToWide<decltype(units)> products;
  const std::size_t step = hn::Lanes(units);
  const Inputs::Buckets buckets = network.inputs.buckets_of(board);
  auto even = hn::Zero(products);
  auto odd = hn::Zero(products);
  for (std::size_t first = 0; first < Network::width; first += 4 * step) {
    // Some processors' vectors cannot be kept in an array.
    auto a = hn::Zero(units);
    auto b = a;
    auto c = a;
    auto d = a;
    const Network::Row* rows = network.rows.data();
    for (std::size_t place = 0; place < network.inputs.places(); place += 2) {
      for (const std::size_t side : {0U, 1U}) {
        const std::int16_t* weights = &rows[buckets[place + side]][first];
        a = hn::Add(a, hn::Load(units, weights));
        b = hn::Add(b, hn::Load(units, weights + step));
        c = hn::Add(c, hn::Load(units, weights + 2 * step));
        d = hn::Add(d, hn::Load(units, weights + 3 * step));
        rows += Inputs::buckets;
      }
    }
    const std::int16_t* output = &network.output[first];
    const auto zero = hn::Zero(units);
    even = hn::ReorderWidenMulAccumulate(products, hn::Max(a, zero), hn::Load(units, output), even,
                                         odd);
    even = hn::ReorderWidenMulAccumulate(products, hn::Max(b, zero), hn::Load(units, output + step),
                                         even, odd);
    even = hn::ReorderWidenMulAccumulate(products, hn::Max(c, zero),
                                         hn::Load(units, output + 2 * step), even, odd);
    even = hn::ReorderWidenMulAccumulate(products, hn::Max(d, zero),
                                         hn::Load(units, output + 3 * step), even, odd);
  }
  // Without vectors, Highway adds the lanes as plain numbers, of which only unsigned ones may wrap.
  const hn::RebindToUnsigned<decltype(products)> wrapping;
  const auto total = hn::SumOfLanes(wrapping, hn::BitCast(wrapping, hn::Add(even, odd)));
  return static_cast<std::int32_t>(hn::GetLane(total)) / (Network::one * Network::one / seed_value);
}

}  // namespace
}  // namespace mancala::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mancala::engine {

HWY_EXPORT(forward_pass);

int Network::evaluate(const Board& board) const {
  return HWY_DYNAMIC_DISPATCH(forward_pass)(*this, board);
}

}  // namespace mancala::engine
#endif
