#include "engine/content/records/skill.h"

#include "engine/content/fields/tables.h"

namespace bw::content {

static Type describe(const HitKind*)
{
    return choiceOf({{"physical", "Physical"}, {"magical", "Magical"}, {"certain", "Certain"}, {"direct", "Direct"}});
}

static Type describe(const BetweenFights*)
{
    return choiceOf({{"if_it_restores", "If it restores, at a cost"}, {"always", "Always"}, {"never", "Never"}});
}

static Type describe(const PoolCost*)
{
    return Table<PoolCost>("pool", "Pool", "", "Points from a pool. A cost in life must leave at least 1.")
        .sentence("{amount} {pool} from {payer}")
        .field("amount", &PoolCost::amount, "Amount", "The user is a, and the payer b.")
        .required()
        .field("pool", &PoolCost::pool, "Pool", "The gauge that the points are taken from, such as SP.")
        .required()
        .field("payer", &PoolCost::payer, "Paid by",
               "Each pays the whole amount. With nobody there, it cannot be paid.");
}

static Type describe(const ItemCost*)
{
    return Table<ItemCost>("item", "Items", "", "Items from the party's inventory. Enemies pay none.")
        .sentence("{amount} × {item}")
        .field("amount", &ItemCost::amount, "Count", "The number that each use takes from the inventory.")
        .required()
        .field("item", &ItemCost::item, "Item", "What is used up, such as an arrow.")
        .required();
}

static Type describe(const MoneyCost*)
{
    return Table<MoneyCost>("money", "Money", "", "The party's money. Enemies pay none.")
        .sentence("{amount} money")
        .field("amount", &MoneyCost::amount, "Amount", "The price that the party pays for each use.")
        .required();
}

Type describe(const Cost* cost)
{
    return unionOf<Cost>("Cost", cost);
}

namespace {

template <class T>
Table<T> usableTable()
{
    Table<T> table = recordTable<T>();
    table.group("Use")
        .field("description", &Usable::description, "Description", "Shown while it is highlighted in a menu.")
        .translated()
        .scope(aboutUser)
        .markupWhen("description_has_codes")
        .forgiving()
        .look()
        .field("description_has_codes", &Usable::descriptionHasCodes, "Description has codes",
               "Braces in the description hold colours, icons and formulas, in which a is the hero.")
        .look()
        .rare()
        .field("message", &Usable::message, "Message",
               "Announces it in place of its name. Fills in {actor}, {target} and {name}.")
        .translated()
        .blank("Its name")
        .look()
        .rare();
    withIcon(table)
        .field("targets", &Usable::targets, "Targets", "Whom it is used on.")
        .field("costs", &Usable::costs, "Costs", "Paid once, when it goes off. A skill list may set others.")
        .each("cost")
        .field("steps", &Usable::steps, "Steps", "What it does, in order.")
        .each("step")
        .group("Hit")
        .field("hit_kind", &Usable::hitKind, "Hit kind",
               "A certain hit is never missed, countered, reflected or covered. A direct one can only be missed.")
        .field("element", &Usable::element, "Element",
               "The kind of damage that it deals, which weaknesses and resistances go by.")
        .blank("None")
        .field("uses_attack_traits", &Usable::usesAttackTraits, "Uses attack traits",
               "Takes the user's attack element and attack states.")
        .field("adds_attack_states", &Usable::addsAttackStates, "Adds attack states",
               "Off, it takes only the attack element.")
        .when("uses_attack_traits", {"true"})
        .rare()
        .field("accuracy", &Usable::accuracy, "Accuracy", "How often it lands, before the rules add aim and evasion.")
        .range(0, 1000)
        .unit("%")
        .when("hit_kind", {"physical", "magical", "direct"})
        .field("variance", &Usable::variance, "Variance",
               "How far its amount may stray either way, by the rules' damage stages.")
        .range(0, 100)
        .unit("%")
        .field("can_crit", &Usable::canCrit, "Can be critical", "Rolls the rules' critical chance.")
        .group("Timing")
        .field("charge", &Usable::charge, "Charge", "The wait before it goes off.")
        .range(0, 999)
        .unit("turns")
        .field("cooldown", &Usable::cooldown, "Cooldown", "The user's own turns before it can be used again.")
        .range(0, 999)
        .unit("turns")
        .field("turn_cost", &Usable::turnCost, "Turn cost", "0 keeps the turn; 2 also spends the next.")
        .range(0, 99)
        .unit("turns")
        .field("priority", &Usable::priority, "Priority",
               "Added to the user's speed when commands are chosen before the round.")
        .rare()
        .field("usable_when", &Usable::usableWhen, "Usable when",
               "Tested when it is chosen, and again when it goes off.")
        .rare()
        .field("unusable_reason", &Usable::unusableReason, "Reason", "Shown while that does not hold.")
        .translated()
        .look()
        .rare()
        .field("between_fights", &Usable::betweenFights, "Between fights",
               "Whether a route's party screen offers it. By default, it must heal, revive, cure, teach or strengthen "
               "an ally, have no cooldown, and use up something that lasts.")
        .rare()
        .field("reach", &Usable::reach, "Reach", "On a field, how far it reaches; 0 is the whole field.")
        .range(0, 512)
        .unit("cells")
        .rare()
        .field("area", &Usable::area, "Area", "On a field, it also takes in targets this near to its aim.")
        .range(0, 512)
        .unit("cells")
        .rare()
        .field("needs_sight", &Usable::needsSight, "Needs sight",
               "On a field, it reaches only cells and battlers that no blocked terrain hides from its user.")
        .rare()
        .group("Sequence")
        .field("sequence", &Usable::sequence, "Sequence",
               "How it is acted out. This takes the place of its Pose steps.")
        .blank("None")
        .look();
    return table;
}

} // namespace

Type describe(const Skill*)
{
    Table<Skill> table = usableTable<Skill>();
    return withNotes(table);
}

Type describe(const Item*)
{
    return withNotes(usableTable<Item>()
                         .group("Inventory")
                         .field("consumed", &Item::consumed, "Used up", "Each use takes one from the inventory.")
                         .field("usable", &Item::usable, "Usable in battle",
                                "Off for loot and ingredients, which menus do not list."));
}

} // namespace bw::content
