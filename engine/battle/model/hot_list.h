#pragma once

#include <algorithm>
#include <vector>

namespace bw::battle {

// A vector that is quicker to assign and to append to. A bot copies a battle for each action that it tries, and most of
// the lists are then empty or unchanged in length.
template <class Item>
class HotList : public std::vector<Item> {
public:
    HotList() = default;
    HotList(const HotList&) = default;
    HotList(HotList&&) noexcept = default;
    ~HotList() = default;

    HotList& operator=(HotList&&) noexcept = default;
    [[gnu::always_inline]] HotList& operator=(const HotList& other)
    {
        if (other.empty())
            this->clear();
        else if (other.size() == this->size())
            std::copy(other.begin(), other.end(), this->begin());
        else
            std::vector<Item>::operator=(other);
        return *this;
    }

    int count() const { return static_cast<int>(this->size()); }
    void cutTo(int count)
    {
        while (this->data() + count != this->data() + this->size())
            this->pop_back();
    }

    // Like `emplace_back`, but with the growing in a separate function, so that the rest can be inlined.
    template <class... Parts>
    [[gnu::always_inline, gnu::flatten]] Item& add(const Parts&... parts)
    {
        if (this->size() == this->capacity()) [[unlikely]]
            grow();
#ifdef __GNUC__
        if (this->size() == this->capacity())
            __builtin_unreachable();
#endif
        return this->emplace_back(parts...);
    }

private:
    [[gnu::noinline]] void grow()
    {
        this->reserve(2 * this->size() + 4);
    }
};

} // namespace bw::battle
