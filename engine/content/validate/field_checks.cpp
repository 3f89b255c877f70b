#include "engine/content/formulas.h"
#include "engine/content/languages/texts.h"
#include "engine/content/records/numbers.h"
#include "engine/content/references.h"
#include "engine/content/validate/checks.h"
#include "engine/content/validate/menu_checks.h"
#include "engine/schema/conform.h"
#include "engine/schema/text.h"
#include "engine/schema/walk.h"

#include <fmt/format.h>

#include <cmath>

namespace bw::content {
namespace {

class FieldChecker {
public:
    FieldChecker(Findings& findings, const schema::Type& type, const schema::Value& record)
        : m_findings(findings)
        , m_content(findings.content)
        , m_type(type)
        , m_record(record)
    {
    }

    void check(const schema::Path& path, const schema::ValueLocation& site)
    {
        if (!site.applies || !site.field || isShownTranslation(path, site))
            return;
        switch (site.type->shape) {
        case schema::Shape::Whole:
        case schema::Shape::Number:
            if (std::string fault = schema::limitFault(*site.field, site.value->number()); !fault.empty())
                m_findings.error(path, std::move(fault));
            break;
        case schema::Shape::Text:
            if (site.field->required && schema::trimmed(site.value->text()).empty())
                m_findings.error(path, "This cannot be empty.");
            break;
        case schema::Shape::Formula:
            checkFormula(path, site);
            break;
        case schema::Shape::Template:
            if (const auto problem = readTemplate(m_content, site.value->text(), site.scope).problem) {
                m_findings.error(path, problem->message, problem->column);
                if (site.field->forgiving)
                    m_findings.problems.back().severity = schema::Severity::Warning;
            }
            break;
        case schema::Shape::Link:
            checkLink(path, site, site.value->text());
            break;
        case schema::Shape::Map:
            for (const schema::Value::Member& member : site.value->object())
                checkLink(path / member.key, site, member.key);
            break;
        case schema::Shape::List:
            if (site.field->key == translationsKey && !site.value->list().empty())
                checkTranslations(path);
            break;
        case schema::Shape::Union:
            if (site.type->nests)
                checkPlacement(path, (*site.value)[schema::tagKey].text());
            if (const std::string& tag = (*site.value)[schema::tagKey].text();
                tag == "learn" || (tag == "grant_skill" && m_findings.record[0] == info(Kind::State).key))
                checkSkillIsShown(m_findings, path / "skill", (*site.value)["skill"].text());
            break;
        default:
            break;
        }
    }

    // Call this after `check` on the same location, so that no formula is compiled twice.
    void addNamed(const schema::ValueLocation& site, std::vector<RecordId>& named)
    {
        const auto linked = [&site] { return kindOfKey(site.type->linkKind).value(); };
        if (site.type->shape == schema::Shape::Link && !site.value->text().empty()) {
            named.push_back({linked(), site.value->text()});
        } else if (site.type->shape == schema::Shape::Map) {
            for (const schema::Value::Member& member : site.value->object())
                named.push_back({linked(), member.key});
        } else if (site.type->shape == schema::Shape::Formula || site.type->shape == schema::Shape::Template) {
            if (m_lastRead != site.value)
                m_lastMentions = mentionsAt(m_content, site);
            for (Mention& mention : m_lastMentions)
                named.push_back(std::move(mention.record));
        }
    }

private:
    const schema::Value& ancestor(const schema::Path& path, std::size_t depth) const
    {
        return *schema::locate(m_type, m_record, std::span(path).first(depth)).value().value;
    }

    // A translated project marks these with a blank language.
    static bool isShownTranslation(const schema::Path& path, const schema::ValueLocation& site)
    {
        return site.type->shape == schema::Shape::Link && path.size() >= 3 && path[path.size() - 3] == translationsKey
            && site.value->text().empty();
    }

    void checkTranslations(const schema::Path& list)
    {
        const schema::Path owner(list.begin(), list.end() - 1);
        const schema::ValueLocation site = schema::locate(m_type, m_record, owner).value();
        const schema::Type& type = site.type->heldBy(*site.value);
        for (const schema::Value& each : (*site.value)[translationsKey].list()) {
            const schema::Field* field = type.field(each["field"].text());
            if (!field || !field->translated) {
                m_findings.warning(owner,
                                   fmt::format("There is a translation of “{}”, which is no text that players read.",
                                               each["field"].text()));
            } else if (each["source"] == (*site.value)[field->key] && hasPlaceholders(type, *field, *site.value)) {
                if (const std::string fault = placeholderFault(each["source"].text(), each["text"].text());
                    !fault.empty())
                    m_findings.warning(
                        owner / field->key,
                        fmt::format("Its translation into “{}” is not used. {}", each["language"].text(), fault));
            }
        }
    }

    void checkFormula(const schema::Path& path, const schema::ValueLocation& site)
    {
        if (schema::trimmed(site.value->text()).empty()) {
            if (site.field->required)
                m_findings.error(path, "Type a number or a formula.");
            return;
        }
        // Most formulas are a small whole number, which needs no compiling.
        const std::optional<int> whole =
            site.value->text().size() < 10 ? schema::parseIndex(site.value->text()) : std::nullopt;
        if (whole && !needsBattler(path))
            return checkConstant(path, *site.field, *whole);
        ReadFormula read = readFormula(m_content, site.value->text(), site.scope);
        m_lastRead = site.value;
        m_lastMentions = std::move(read.mentions);
        const formula::Program& program = read.compiled.program;
        const bool givesBattler = read.compiled.type == formula::Type::Battler;
        if (read.problem)
            m_findings.error(path, read.problem->message, read.problem->column);
        else if (program.isConstant() && !std::isfinite(program.constants[program.result.offset]))
            m_findings.error(path, "This gives no finite number. Does it divide by 0?");
        else if (givesBattler != needsBattler(path))
            m_findings.error(path,
                             givesBattler ? "This gives a battler, but a number is needed, as in a.level."
                                          : "This variable holds a battler, such as a, b or nobody.");
        else if (program.isConstant())
            checkConstant(path, *site.field, program.constants[program.result.offset]);
    }

    void checkConstant(const schema::Path& path, const schema::Field& field, double number)
    {
        if (field.max < schema::maxNumber && number > field.max)
            m_findings.error(path, fmt::format("The most is {}.", field.max));
        else if (field.cap != 0 && std::abs(number) > field.cap)
            m_findings.warning(path, fmt::format("The limit is {}, so this counts as no more than that.", field.cap));
    }

    bool needsBattler(const schema::Path& path) const
    {
        if (path.back() != "value")
            return false;
        const RecordPtr variable =
            resolved(m_content, {Kind::Variable, ancestor(path, path.size() - 1)["variable"].text()});
        return variable && static_cast<const Variable&>(*variable).holds == Holds::Battler;
    }

    void checkLink(const schema::Path& path, const schema::ValueLocation& site, const std::string& key)
    {
        const KindInfo& kind = info(kindOfKey(site.type->linkKind).value());
        std::string fault;
        if (key.empty() && (site.field->required || site.type->shape == schema::Shape::Map))
            fault = fmt::format("Choose the {}.", schema::lowered(kind.singular));
        else if (!key.empty())
            fault = linkFault(kind, *site.field, key);
        if (fault.empty())
            return;
        // A missing asset is only a warning: art often arrives late, and the stage shows a placeholder. For a missing
        // skin or screen it has the standard one, and it can do without a sequence or a language.
        if (kind.kind == Kind::Asset || kind.kind == Kind::Skin || kind.kind == Kind::Screen
            || kind.kind == Kind::Sequence || kind.kind == Kind::Language)
            m_findings.warning(path, std::move(fault));
        else
            m_findings.error(path, std::move(fault));
    }

    std::string linkFault(const KindInfo& kind, const schema::Field& field, const std::string& key) const
    {
        if (!m_content.find(kind.kind, key)) {
            const auto numbered = m_content.lookUp(kind.kind, key);
            return numbered ? fmt::format("Link to it by its key, “{}”.", (*numbered)->key) : numbered.error().message;
        }
        if (field.onlyKey.empty())
            return {};
        const RecordPtr linked = resolved(m_content, {kind.kind, key});
        const schema::Field& sort = *kind.type().field(field.onlyKey);
        if (sort.type().encode(sort.type(), reinterpret_cast<const char*>(linked.get()) + sort.offset).text()
            == field.onlyValue)
            return {};
        return fmt::format("“{}” is no {}, which is what this needs.", linked->title(), field.onlyValue);
    }

    void checkPlacement(const schema::Path& path, const std::string& step)
    {
        const bool changesHit = step == "change_hit" || step == "cancel_hit";
        if (step != "break" && !changesHit)
            return;
        for (std::size_t depth = 1; depth < path.size(); ++depth) {
            const schema::Value& outer = ancestor(path, depth);
            const std::string& tag = outer[schema::tagKey].text();
            if (changesHit ? outer["moment"].text().starts_with("before_") : tag == "repeat" || tag == "for_each")
                return;
        }
        if (!changesHit)
            m_findings.error(path, "A break must be inside a repeat or a for-each.");
        else if (m_findings.record[0] != info(Kind::SharedEvent).key)
            m_findings.warning(path,
                               "This does something only in a reaction before a hit, or in steps that one links.");
    }

    Findings& m_findings;
    const Content& m_content;
    const schema::Type& m_type;
    const schema::Value& m_record;
    const schema::Value* m_lastRead = nullptr;
    std::vector<Mention> m_lastMentions;
};

} // namespace

void checkFields(Findings& findings, const schema::Type& type, const schema::Value& record,
                 std::vector<RecordId>* named)
{
    FieldChecker checker(findings, type, record);
    schema::walk(type, record, [&](const schema::Path& path, const schema::ValueLocation& site) {
        checker.check(path, site);
        if (named)
            checker.addNamed(site, *named);
    });
}

} // namespace bw::content
