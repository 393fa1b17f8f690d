"""People who play again and again: their links, their league and their turn alerts.

A `Group` is one stored document, beside which lie its `Result`s and its rule sets. The
`GroupService` reads and changes it, a `MemberCaller` makes a member's requests, and the
`Secretary` watches the group's tables, to count their games and to call whoever they wait for.
"""
