#include "app/exchange/writeback/rows/list_rewrite.h"

#include "app/exchange/writeback/core/pairing.h"
#include "engine/content/summary.h"
#include "engine/schema/json.h"

#include <algorithm>

namespace bw::exchange::writeback {
namespace {

List valuesOf(const std::vector<Item>& items)
{
    List values;
    for (const Item& item : items)
        values.push_back(item.value);
    return values;
}

class ListRewrite {
public:
    ListRewrite(RowDraft& draft, const ListForm& form)
        : m_draft(draft)
        , m_form(form)
        , m_type(draft.typeAt({form.field}).element())
        , m_then(itemsOf(draft.then))
        , m_now(itemsOf(draft.now))
        , m_partners(pairUp(valuesOf(m_then), valuesOf(m_now)))
        , m_isOwned(m_then.size())
        , m_isDone(m_now.size())
    {
    }

    std::vector<int> run()
    {
        findOwners();
        for (Slot& slot : m_slots)
            dropIfRemoved(slot);
        for (Slot& slot : m_slots)
            rewrite(slot);
        for (int index = 0; index < std::ssize(m_then); ++index) {
            if (!m_isOwned[index])
                keepUnowned(index);
        }
        for (int index = 0; index < std::ssize(m_now); ++index) {
            if (!m_isDone[index])
                add(index);
        }
        for (Slot& slot : m_slots)
            keepIfReplaced(slot);
        std::vector<int> sources = store();
        carry();
        return sources;
    }

private:
    struct Slot {
        Value entry; // Null once it is removed.
        int source = unpaired;
        std::vector<int> owned; // The items of `m_then` that it gave. An entry that gave none is never touched.
        int order = unpaired; // The position in `m_now` of its first item.
    };

    struct Choice {
        Value entry; // Null if there is none.
        std::string text; // The reason for that, or else what to remark.
    };

    std::vector<Item> itemsOf(const Value& record) const
    {
        return m_form.items ? m_form.items(record[m_form.field]) : plainItems(record[m_form.field]);
    }

    List itemsWith(Value row, const List& entries) const
    {
        m_form.store(row, entries);
        return valuesOf(itemsOf(m_draft.converted(std::move(row))));
    }

    List yieldOf(const Value& row, const List& without, const Value& entry) const
    {
        List items = itemsWith(row, {entry});
        for (const Value& each : without) {
            if (const auto found = std::find(items.begin(), items.end(), each); found != items.end())
                items.erase(found);
        }
        std::erase_if(items, isShowStep);
        return items;
    }

    Likeness compare(const Value& one, const Value& other) const
    {
        return one["type"] == other["type"] ? m_draft.forward.judge().compare(m_type, one, other) : Likeness();
    }

    void findOwners()
    {
        const List without = itemsWith(m_draft.original, {});
        for (const Value& entry : m_form.entries(m_draft.original)) {
            Slot slot{entry, static_cast<int>(m_slots.size())};
            for (const Value& item : yieldOf(m_draft.original, without, entry)) {
                for (int index = 0; index < std::ssize(m_then); ++index) {
                    if (!m_isOwned[index] && compare(item, m_then[index].value)) {
                        m_isOwned[index] = true;
                        slot.owned.push_back(index);
                        break;
                    }
                }
            }
            m_slots.push_back(std::move(slot));
        }
        m_without = itemsWith(m_draft.row, {});
    }

    void dropIfRemoved(Slot& slot)
    {
        for (const int index : slot.owned) {
            if (const int partner = m_partners[index]; partner != unpaired) {
                m_isDone[partner] = true;
                slot.order = slot.order == unpaired ? partner : std::min(slot.order, partner);
            }
        }
        if (!slot.owned.empty() && slot.order == unpaired)
            slot.entry = {};
    }

    bool isUnchanged(int index) const
    {
        return m_partners[index] != unpaired && compare(m_then[index].value, m_now[m_partners[index]].value).isSame();
    }

    void rewrite(Slot& slot)
    {
        const auto firstEdited =
            std::find_if(slot.owned.begin(), slot.owned.end(), [this](int index) { return !isUnchanged(index); });
        if (slot.entry.isNull() || firstEdited == slot.owned.end())
            return;
        List wanted;
        for (const int index : slot.owned) {
            if (m_partners[index] != unpaired)
                wanted.push_back(m_now[m_partners[index]].value);
        }
        Choice choice = choose(wanted, &slot);
        if (choice.entry.isNull()) {
            for (const int index : slot.owned) {
                if (!isUnchanged(index))
                    leaveOld(index, choice.text);
            }
            return;
        }
        slot.entry = std::move(choice.entry);
        remark(m_partners[*firstEdited] == unpaired ? slot.order : m_partners[*firstEdited], choice.text);
    }

    // The importer made this item up, or else it came from an entry that an earlier release converted in another way.
    void keepUnowned(int index)
    {
        const int partner = m_partners[index];
        const bool isMadeUp = std::find(m_without.begin(), m_without.end(), m_then[index].value) != m_without.end();
        if (isUnchanged(index)) {
            m_isDone[partner] = true;
            return;
        }
        if (partner != unpaired && isMadeUp && !choose({m_now[partner].value}, nullptr).entry.isNull())
            m_partners[index] = unpaired;
        else if (partner != unpaired)
            m_isDone[partner] = true;
        leaveOld(index, "This stands for one of RPG Maker's own rules, which the game's data cannot change.");
    }

    void add(int index)
    {
        Choice choice = choose({m_now[index].value}, nullptr);
        if (choice.entry.isNull()) {
            m_unwritten.push_back(index);
            return leave(m_now[index], choice.text);
        }
        m_slots.push_back({std::move(choice.entry), unpaired, {}, index});
        remark(index, choice.text);
    }

    // The item that cannot be written, if the designer put one in this item's place or around it.
    int unwrittenInPlaceOf(int index) const
    {
        const auto isPaired = [](int partner) { return partner != unpaired; };
        const auto previous = std::find_if(m_partners.rend() - index, m_partners.rend(), isPaired);
        const auto next = std::find_if(m_partners.begin() + index, m_partners.end(), isPaired);
        const std::string json = schema::toJson(m_then[index].value);
        const auto found = std::find_if(m_unwritten.begin(), m_unwritten.end(), [&](int added) {
            const bool isInItsPlace =
                (previous == m_partners.rend() || *previous < added) && (next == m_partners.end() || added < *next);
            return (isInItsPlace && !isShowStep(m_now[added].value))
                || schema::toJson(m_now[added].value).find(json) != std::string::npos;
        });
        return found == m_unwritten.end() ? unpaired : *found;
    }

    // Writing only the removal would leave the game with neither the old nor the new.
    void keepIfReplaced(Slot& slot)
    {
        const int replacement = slot.entry.isNull() ? unwrittenInPlaceOf(slot.owned.front()) : unpaired;
        if (replacement == unpaired)
            return;
        Value entry = m_form.entries(m_draft.original)[slot.source];
        if (!overflowWith(entry, nullptr).empty())
            return;
        slot.entry = std::move(entry);
        slot.order = replacement;
        for (const int index : slot.owned) {
            m_replaced[replacement].push_back(m_then[index].value);
            leave(m_then[index], "It stays in the game, because what replaces it here cannot be written.");
        }
    }

    Likeness fitOf(const List& given, const List& wanted, bool isNew) const
    {
        if (isNew && given.size() > 1
            && std::any_of(given.begin(), given.end(), [&](const Value& item) { return !!compare(item, wanted[0]); }))
            return {Likeness::Degree::Near, "In RPG Maker this does more than it does here."};
        Likeness fit{given.size() == wanted.size() ? Likeness::Degree::Same : Likeness::Degree::Different};
        for (std::size_t index = 0; fit && index < given.size(); ++index) {
            if (Likeness each = compare(given[index], wanted[index]); each.degree < fit.degree)
                fit = std::move(each);
        }
        return fit;
    }

    std::string overflowWith(const Value& entry, const Slot* replaced) const
    {
        List entries{entry};
        for (const Slot& slot : m_slots) {
            if (&slot != replaced && !slot.entry.isNull())
                entries.push_back(slot.entry);
        }
        return m_form.overflow ? m_form.overflow(entries) : std::string();
    }

    Choice choose(const List& wanted, const Slot* slot) const
    {
        Choice best{{}, m_form.refusal};
        for (const Value& item : wanted) {
            for (Candidate& candidate : m_form.candidates(item, slot ? slot->entry : Value())) {
                if (candidate.entry.isNull() && best.entry.isNull())
                    best.text = std::move(candidate.fault);
                if (candidate.entry.isNull())
                    continue;
                Likeness fit = fitOf(yieldOf(m_draft.row, m_without, candidate.entry), wanted, !slot);
                if (fit && candidate.fault.empty())
                    candidate.fault = overflowWith(candidate.entry, slot);
                if (fit.isSame() && candidate.fault.empty())
                    return {std::move(candidate.entry)};
                if (!fit || !best.entry.isNull())
                    continue;
                best = candidate.fault.empty() ? Choice{std::move(candidate.entry), std::move(fit.allowance)}
                                               : Choice{{}, std::move(candidate.fault)};
            }
        }
        return best;
    }

    void remark(int index, const std::string& text)
    {
        if (!text.empty())
            m_draft.remark(schema::joined({m_form.field}, m_now[index].path), text);
    }

    void leave(const Item& item, const std::string& reason)
    {
        const Path path = schema::joined({m_form.field}, item.path);
        const std::string words = content::summary(m_draft.forward.records(), m_type, nullptr, item.value);
        m_draft.leave(path, fmt::format("{} ({})", m_draft.labelOf(path), words),
                      isShowStep(item.value) ? usualReason(Kind::Animation, "") : reason);
    }

    void leaveOld(int index, const std::string& reason)
    {
        m_kept.push_back(index);
        leave(m_partners[index] == unpaired ? m_then[index] : m_now[m_partners[index]], reason);
    }

    // An entry that the project does not show stays after the one that it followed.
    std::vector<int> store()
    {
        std::erase_if(m_slots, [](const Slot& slot) { return slot.entry.isNull(); });
        for (std::size_t index = 1; index < m_slots.size(); ++index) {
            if (m_slots[index].order == unpaired)
                m_slots[index].order = m_slots[index - 1].order;
        }
        std::stable_sort(m_slots.begin(), m_slots.end(),
                         [](const Slot& one, const Slot& other) { return one.order < other.order; });
        List entries;
        std::vector<int> sources;
        for (const Slot& slot : m_slots) {
            entries.push_back(slot.entry);
            sources.push_back(slot.source);
        }
        m_form.store(m_draft.row, entries);
        return sources;
    }

    // The designer's list, with what could not be written taken back.
    void carry()
    {
        Value list = m_draft.now[m_form.field];
        std::sort(m_kept.begin(), m_kept.end());
        for (const int index : m_kept) {
            if (m_partners[index] != unpaired && !m_now[m_partners[index]].path.empty())
                setValueIn(list, m_now[m_partners[index]].path, m_then[index].value);
        }
        for (auto index = m_unwritten.rbegin(); index != m_unwritten.rend(); ++index) {
            Path owner = m_now[*index].path;
            if (owner.empty())
                continue;
            const int position = std::stoi(owner.back());
            owner.pop_back();
            List items = valueIn(list, owner).list();
            items.insert(items.erase(items.begin() + position), m_replaced[*index].begin(), m_replaced[*index].end());
            setValueIn(list, owner, std::move(items));
        }
        for (const int index : m_kept) {
            List& items = list.editList();
            if (m_partners[index] == unpaired && !m_then[index].path.empty())
                items.insert(items.begin()
                                 + std::min<std::ptrdiff_t>(std::stoi(m_then[index].path[0]), std::ssize(items)),
                             m_then[index].value);
        }
        m_draft.carried.set(m_form.field, std::move(list));
    }

    RowDraft& m_draft;
    const ListForm& m_form;
    const schema::Type& m_type;
    const std::vector<Item> m_then;
    const std::vector<Item> m_now;
    std::vector<int> m_partners; // From `m_then` to `m_now`.
    std::vector<bool> m_isOwned;
    std::vector<bool> m_isDone;
    std::vector<Slot> m_slots;
    List m_without; // The items that the row gives with no entries at all.
    std::vector<int> m_kept; // Items of `m_then` whose edits are not written.
    std::vector<int> m_unwritten; // New items of `m_now` that are not written.
    std::map<int, List> m_replaced; // By one of those, the items that stay in its place.
};

} // namespace

ListForm plainListForm(std::string field, const std::string& member)
{
    return {.field = std::move(field),
            .entries = [member](const Value& row) { return row[member].list(); },
            .store =
                [member](Value& row, const List& entries) {
                    if (entries != row[member].list())
                        row.set(member, entries);
                }};
}

std::vector<Item> plainItems(const Value& list)
{
    std::vector<Item> items;
    for (const Value& value : list.list())
        items.push_back({{std::to_string(items.size())}, value});
    return items;
}

bool isShowStep(const Value& item)
{
    const schema::Type& step = content::info(Kind::Skill).type().field("steps")->type().element();
    const schema::Type* held = step.alternative(item["type"].text());
    return held && held->group == "Show";
}

Value entryLike(const Value& old, const Object& members)
{
    Value entry = old;
    for (const auto& [key, value] : members)
        entry.set(key, value);
    return entry;
}

std::vector<int> rewriteList(RowDraft& draft, const ListForm& form)
{
    return draft.isEdited({form.field}) ? ListRewrite(draft, form).run() : std::vector<int>();
}

} // namespace bw::exchange::writeback
