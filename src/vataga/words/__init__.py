"""Events, refusals and the books' terms as sentences.

Sentences are in the present tense and keep names in the nominative, since fantasy names cannot be declined
reliably and a character's gender is not known.
"""
