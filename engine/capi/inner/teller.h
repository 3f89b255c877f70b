#pragma once

#include "engine/capi/inner/parcel.h"
#include "engine/wording/narrator.h"

namespace bw::capi {

// Events as the interface gives them, with the text that they point to.
struct Tidings {
    Parcel parcel;
    std::vector<bw_event> events;

    // Leaves this empty.
    bw_events moveInto(Parcel& other);
};

// Reads a battle's events in order. The battle must outlive it.
class Teller {
public:
    // The first `from` are passed over.
    Teller(const battle::Battle& battle, std::size_t from);

    // Those from where it stands up to `end`.
    void tell(std::size_t end, Tidings& tidings);
    void passOver(std::size_t end);

    const wording::Narrator& narrator() const { return m_narrator; }

private:
    const battle::Battle* m_battle;
    wording::Narrator m_narrator;
    std::size_t m_told = 0;
};

} // namespace bw::capi
