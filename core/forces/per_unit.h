#pragma once

#include "core/forces/forces.h"

#include <algorithm>
#include <memory>
#include <vector>

namespace galloper {

/// An item for each unit, by its id. A press copies the battle many times and changes few units, so copies
/// share each page of items until one of them changes it.
template <class Item>
class PerUnit {
public:
    std::size_t size() const { return size_; }
    bool has(UnitId unit) const { return placeOf(unit) < size_; }
    const Item& operator[](UnitId unit) const {
        return (*pages_[placeOf(unit) / perPage])[placeOf(unit) % perPage];
    }
    Item& toChange(UnitId unit) { return ownPage(placeOf(unit) / perPage)[placeOf(unit) % perPage]; }

    void growTo(std::size_t size, const Item& item = {}) {
        for (; size_ < size; ++size_) {
            if (size_ % perPage == 0)
                pages_.push_back(std::make_shared<Page>());
            ownPage(size_ / perPage).push_back(item);
        }
    }

    bool operator==(const PerUnit& other) const {
        return std::ranges::equal(pages_, other.pages_, [](const auto& one, const auto& two) {
            return one == two || *one == *two;
        });
    }

private:
    using Page = std::vector<Item>;
    static constexpr std::size_t perPage = 256;

    static std::size_t placeOf(UnitId unit) { return static_cast<std::size_t>(unit); }
    Page& ownPage(std::size_t page) {
        if (pages_[page].use_count() > 1)
            pages_[page] = std::make_shared<Page>(*pages_[page]);
        return *pages_[page];
    }

    std::vector<std::shared_ptr<Page>> pages_;
    std::size_t size_ = 0;
};

} // namespace galloper
