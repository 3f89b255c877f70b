#include "tests/engine/support/short_cuts.h"

#include "engine/battle/compile.h"
#include "engine/lab/bot.h"

namespace bw::testing {

QString faultOfShortCuts(const battle::RulesetPtr& rules, std::uint64_t seed)
{
    const battle::RulesetPtr plain = battle::compileWithoutShortCuts(rules->content, rules->setup).value();
    if (plain->streamlined || !rules->streamlined)
        return QStringLiteral("the two rulesets are of one kind");
    for (const lab::Bot bot : {lab::Bot::FirstAttack, lab::Bot::Random, lab::Bot::Sensible}) {
        battle::Battle quick(rules, seed);
        battle::Battle slow(plain, seed);
        for (battle::Battle* battle : {&quick, &slow}) {
            battle->keepEvents(false);
            lab::playOut(*battle, bot);
        }
        if (quick.hash() != slow.hash())
            return QStringLiteral("the battles of bot %1 differ").arg(static_cast<int>(bot));
    }
    return {};
}

} // namespace bw::testing
