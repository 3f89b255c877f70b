namespace Battlewright;

/// <summary>What an event is. A later library may give a number that is not listed; pass over it.</summary>
public enum EventType
{
    /// <summary>The battle starts. Key is the troop; Amount is 0 normal, 1 pre-emptive or 2 ambush.</summary>
    Start = 0,

    /// <summary>A battle turn starts.</summary>
    TurnStart = 1,

    /// <summary>A battle turn ends.</summary>
    TurnEnd = 2,

    /// <summary>The actor's go. Amount is its count of own turns.</summary>
    OwnTurn = 3,

    /// <summary>The actor passes.</summary>
    Pass = 4,

    /// <summary>The skill Key charges for Amount turns.</summary>
    Charge = 5,

    /// <summary>The skill or item Key is used.</summary>
    Action = 6,

    /// <summary>The skill or item Key fails.</summary>
    ActionFailed = 7,

    /// <summary>The skill or item Key is done.</summary>
    ActionDone = 8,

    /// <summary>The skill Key is interrupted.</summary>
    Interrupted = 9,

    /// <summary>Amount of the pool Key is paid, and Value is left.</summary>
    Paid = 10,

    /// <summary>A hit misses.</summary>
    Missed = 11,

    /// <summary>The actor sends it back to the target.</summary>
    Reflected = 12,

    /// <summary>The actor takes it for the target.</summary>
    Covered = 13,

    /// <summary>The pool Key loses Amount, and Value is left.</summary>
    Damage = 14,

    /// <summary>The pool Key gains Amount, and Value is left.</summary>
    Heal = 15,

    /// <summary>A hit is cancelled.</summary>
    HitCancelled = 16,

    /// <summary>The pool Key changes by Amount, to Value.</summary>
    PoolChanged = 17,

    /// <summary>The state Key is added. Amount is its stacks, and Value its duration.</summary>
    StateAdded = 18,

    /// <summary>The state Key is removed. Amount is the stacks that remain.</summary>
    StateRemoved = 19,

    /// <summary>The state Key acts.</summary>
    StateActs = 20,

    /// <summary>The state Key is resisted.</summary>
    StateResisted = 21,

    /// <summary>The stat Key is buffed by Amount, to the stage Value.</summary>
    Buffed = 22,

    /// <summary>The stat Key grows by Amount.</summary>
    Grew = 23,

    /// <summary>The skill Key is learnt.</summary>
    Learnt = 24,

    /// <summary>A battler falls.</summary>
    Fell = 25,

    /// <summary>A battler is revived, with Value life.</summary>
    Revived = 26,

    /// <summary>The target appears in place of the actor. A summon may take the number of one that fell.</summary>
    Appeared = 27,

    /// <summary>A battler leaves.</summary>
    Left = 28,

    /// <summary>A battler becomes the hero or enemy Key.</summary>
    Transformed = 29,

    /// <summary>A phase starts. Amount is its position from 0.</summary>
    Phase = 30,

    /// <summary>The actor moves from the cell Amount to the cell Value. It is forced if pushed.</summary>
    Moved = 31,

    /// <summary>Amount turns are granted, or spent if it is negative.</summary>
    TurnsChanged = 32,

    /// <summary>A gauge is pushed by Amount turns, negative for a delay.</summary>
    GaugePushed = 33,

    /// <summary>The stock of the item Key changes by Amount, to Value.</summary>
    ItemsChanged = 34,

    /// <summary>The money changes by Amount, to Value.</summary>
    MoneyChanged = 35,

    /// <summary>The variable Key is set to Value.</summary>
    VariableSet = 36,

    /// <summary>The timer Key starts, with Value frames left.</summary>
    TimerStarted = 37,

    /// <summary>The timer Key stops, with Value frames left.</summary>
    TimerStopped = 38,

    /// <summary>The troop event named Key runs.</summary>
    TroopEvent = 39,

    /// <summary>An escape fails.</summary>
    EscapeFailed = 40,

    /// <summary>The designer tells your game something. Key is the signal's name, and Value its value.</summary>
    Signal = 41,

    /// <summary>The target says Text.</summary>
    Message = 42,

    /// <summary>The step Key, such as "animation", "sound" or "wait". Its fields are in Json.</summary>
    Cue = 43,

    /// <summary>The step Key asks Text. Amount and Value are the least and the most that may be answered.</summary>
    Question = 44,

    /// <summary>Value is answered.</summary>
    Answered = 45,

    /// <summary>Amount experience is gained, for a total of Value.</summary>
    Experience = 46,

    /// <summary>A hero reaches the level Value.</summary>
    LevelUp = 47,

    /// <summary>The equipment Key is won.</summary>
    EquipmentWon = 48,

    /// <summary>The hero Key joins.</summary>
    Recruited = 49,

    /// <summary>A formula gave no number, or steps ran away. Text says where.</summary>
    Fault = 50,

    /// <summary>The battle ends. Amount is an <see cref="Outcome"/>.</summary>
    End = 51,

    /// <summary>The enemy Key cannot be summoned. Amount is the limit of battlers, or 0 if the field is full.</summary>
    NoRoom = 52,

    /// <summary>The hazard Key is laid on the cell Amount.</summary>
    HazardLaid = 53,

    /// <summary>The hazard Key ends on the cell Amount.</summary>
    HazardEnded = 54,

    /// <summary>The hazard Key acts on the cell Amount.</summary>
    HazardActs = 55,

    /// <summary>The equipment Key is put on if Amount is 1, and taken off if it is -1.</summary>
    Equipped = 56,

    /// <summary>The spares of the equipment Key change by Amount, to Value.</summary>
    SparesChanged = 57,

    /// <summary>A hero takes the class Key.</summary>
    ClassChanged = 58,

    /// <summary>A level changes to Value.</summary>
    LevelChanged = 59,

    /// <summary>The skill Key is forgotten.</summary>
    Forgot = 60,
}
