#pragma once

#include <algorithm>
#include <vector>

namespace bw::battle {

// A bot copies a battle for each thing that it tries, and most of the lists are then empty or as long as they were.
template <class Item>
class List : public std::vector<Item> {
public:
    List() = default;
    List(const List&) = default;
    List(List&&) noexcept = default;
    ~List() = default;

    List& operator=(List&&) noexcept = default;
    [[gnu::always_inline]] List& operator=(const List& other)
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

    // As `emplace_back`, but growing is kept out of the way, so that the rest can be inlined.
    template <class... Parts>
    [[gnu::always_inline, gnu::flatten]] Item& add(const Parts&... parts)
    {
        if (this->size() == this->capacity()) [[unlikely]]
            grow();
        if (this->size() == this->capacity())
            __builtin_unreachable();
        return this->emplace_back(parts...);
    }

private:
    [[gnu::noinline]] void grow() { this->reserve(2 * this->size() + 4); }
};

} // namespace bw::battle
