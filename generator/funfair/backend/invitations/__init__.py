"""Who invited whom, and the inviter's reward.

No transaction locks both a friend and their inviter. The friend's first play only makes their invitation
due, and the reward follows in a transaction of its own. If that one is lost, the inviter's next look
makes up for it.
"""
