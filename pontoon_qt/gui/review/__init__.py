"""Review: was it luck or was it me?"""
