namespace Battlewright;

/// <summary>What the party screen can do.</summary>
public enum PartyChange
{
    /// <summary>The key is spare equipment. What it replaces becomes spare.</summary>
    Equip = 0,

    /// <summary>Takes equipment off.</summary>
    Unequip = 1,

    /// <summary>Uses a skill. The target is a hero, if it is aimed.</summary>
    UseSkill = 2,

    /// <summary>Uses an item. The target is a hero, if it is aimed.</summary>
    UseItem = 3,

    /// <summary>The hero and the target change places, in the line or the reserve.</summary>
    Swap = 4,
}
