#pragma once

#include "engine/battle/engine.h"

namespace bw::battle {

void payFromPool(Engine& engine, int payer, int pool, double amount);

// What one use of a skill or item costs, with each payer's share of each pool added up.
class Bill {
public:
    Bill(const View& view, const Choice& choice);

    int size() const { return m_size; }
    const Price& operator[](int index) const { return index < fewPrices ? m_few[index] : m_more[index - fewPrices]; }

    // The first price that cannot be met.
    Refusal shortfall(const View& view) const;
    void pay(Engine& engine) const;

private:
    static constexpr int fewPrices = 3;

    void add(const Price& price);

    std::array<Price, fewPrices> m_few;
    std::vector<Price> m_more; // So that only a long bill goes to the heap.
    int m_size = 0;
};

} // namespace bw::battle
