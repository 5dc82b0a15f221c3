"""`narrator check`: a model of all play shows that a fault cannot happen, and a real game shows that one can.

The model is a `Graph` of points, with the set of states that reach each. A name is one of its whole-number variables. A
candidate is a fault that the model allows, and a witness is a real game that ends at a fault.
"""
