#include "app/exchange/writeback/rows/writers.h"

#include <algorithm>

// Descriptions and battle messages.
namespace bw::exchange::writeback {
namespace {

// The game's text with the same stretch replaced as makes `after` of `before`, once for each place where that could
// be. Its codes and line breaks, which the project spells otherwise, then stay.
std::vector<QString> splicesOf(const QString& text, const QString& before, const QString& after)
{
    const qsizetype head =
        std::mismatch(before.begin(), before.end(), after.begin(), after.end()).first - before.begin();
    const qsizetype tail =
        std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head).first
        - before.rbegin();
    const QString removed = before.mid(head, before.size() - head - tail);
    constexpr std::size_t mostTried = 300;
    std::vector<QString> splices;
    for (qsizetype place = text.indexOf(removed); place >= 0 && splices.size() < mostTried;
         place = text.indexOf(removed, place + 1))
        splices.push_back(QString(text).replace(place, removed.size(), after.mid(head, after.size() - head - tail)));
    return splices;
}

// MZ has a blank for the battler's name. MV always puts that first.
std::string asMessage(const RowDraft& draft, const std::string& field, const QString& who)
{
    QString text = QString::fromStdString(draft.now[field].text());
    if (draft.forward.game().mz)
        return text.replace(who, u"%1"_qs).replace(u"{name}"_qs, u"%2"_qs).toStdString();
    return text.mid(text.startsWith(who) ? who.size() : 0).replace(u"{name}"_qs, u"%1"_qs).toStdString();
}

constexpr const char* messageRefusal =
    "RPG Maker cannot fill in this message. In MV it has to start with the battler's name.";

} // namespace

void writeDescription(RowDraft& draft)
{
    if (!draft.isEdited({"description"}))
        return;
    const auto textOf = [](const Value& owner) { return QString::fromStdString(owner["description"].text()); };
    std::vector<Object> candidates;
    for (const QString& text : splicesOf(textOf(draft.row), textOf(draft.then), textOf(draft.now)))
        candidates.push_back({{"description", text.toStdString()}});
    draft.writeFirstOf({"description"}, candidates, "RPG Maker does not know the codes in this text.");
    if (draft.carried["description"] == draft.now["description"]
        || (draft.now["description_has_codes"].flag() && textOf(draft.now).contains(u'{')))
        return;
    if (textOf(draft.row).contains(u'\\'))
        draft.remark({"description"}, "The codes in the game's own text, such as colours, go with it.");
    draft.put({"description"}, draft.now["description"]);
    draft.carry({"description"});
}

void writeSkillMessage(RowDraft& draft)
{
    draft.writeFirstOf({"message"}, {{{"message1", asMessage(draft, "message", u"{actor}"_qs)}, {"message2", ""}}},
                       messageRefusal);
}

void writeStateMessages(RowDraft& draft)
{
    for (const auto& [field, member] : {std::pair("hero_message", "message1"), std::pair("enemy_message", "message2"),
                                        std::pair("turn_message", "message3"), std::pair("end_message", "message4")})
        draft.writeFirstOf({field}, {{{member, asMessage(draft, field, u"{target}"_qs)}}}, messageRefusal);
}

} // namespace bw::exchange::writeback
